import { type Battle, isOver } from '../../engine/battle.js';
import type { BattleEvent } from '../../engine/events.js';
import type { Fighter } from '../../engine/pokemon.js';
import { bothSides, type Pair } from '../../engine/sides.js';
import { choiceAt, fighterAfter, playChoices, replayBattle } from '../../engine/turn.js';
import type { BattleGame } from '../../model/game.js';

export interface Position {
  battle: Battle;
  events: BattleEvent[];
  /** Each side as it is shown: its line, then the fainted. Once the battle is over, whoever fought last leads. */
  teams: Pair<Fighter[]>;
}

/** The battle after turn `to`, with the events of the turns after `from`. */
export function positionAt(game: BattleGame, to: number, from = Math.max(0, to - 1)): Position {
  const battle = replayBattle(game.setup, game.choices, from);
  const events: BattleEvent[] = [];
  playChoices(battle, game.choices, to - 1, events);
  const fighters = bothSides((side) => fighterAfter(battle, side, choiceAt(game.choices[side], to - 1)));
  playChoices(battle, game.choices, to, events);
  const teams = bothSides((side) => {
    const { line, team } = battle.sides[side];
    const ordered = [...line, ...team.filter(({ hp }) => hp <= 0)];
    return isOver(battle) ? [...new Set([fighters[side], ...ordered])] : ordered;
  });
  return { battle, events, teams };
}

/** The battle as it stands, with the events that its message recaps: the last turn's, or all that a Skip played. */
export function recapPosition(game: BattleGame): Position {
  return positionAt(game, game.choices[0].length, game.recapFromTurn && game.recapFromTurn - 1);
}

export function lastTurnOf(events: readonly BattleEvent[]): BattleEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === 'turn'),
    ),
  );
}
