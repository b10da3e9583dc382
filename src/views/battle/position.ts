import type { APIEmbedField } from 'discord.js';
import { type Battle, isOver } from '../../engine/battle.js';
import type { BattleEvent } from '../../engine/events.js';
import { type Fighter, formName } from '../../engine/pokemon.js';
import { bothSides, type Pair, type Side, type Winner } from '../../engine/sides.js';
import { choiceAt, fighterAfter, playChoices, replayBattle } from '../../engine/turn.js';
import type { BattleGame } from '../../model/game.js';
import { isRanked } from '../../model/modes/index.js';
import { figureOf, headline, statLine } from '../figures.js';
import type { BattleScene } from '../pictures/scenes.js';
import { seatName } from '../seats.js';
import { bold, capitalised, formatName, hpBar, lines, literal, MARKS, shownHp, unbroken } from '../text.js';
import { field } from '../view.js';
import { narrate } from './narration.js';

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

export function battleTitle({ purpose, setup, seats }: BattleGame): string {
  switch (purpose.type) {
    case 'challenge':
      return `${purpose.ranked ? 'Ranked battle' : 'Battle'} · ${formatName(setup)}`;
    case 'practice': {
      const { pilot } = seats[1];
      return `${pilot?.kind === 'search' ? capitalised(pilot.difficulty) : 'Computer'} practice · ${formatName(setup)}`;
    }
    case 'retry':
      return `Retry from turn ${purpose.fromTurn} · ${formatName(setup)}`;
    case 'daily':
      return `Daily puzzle ${purpose.date} · ${formatName(setup)}`;
    case 'tower':
      return `Tower floor ${purpose.floor} · Battle ${purpose.number}`;
  }
}

export function sideField(
  game: BattleGame,
  { battle, teams }: Position,
  side: Side,
  note?: string | false,
): APIEmbedField {
  const [fighter, ...waiting] = teams[side].filter(({ hp }) => hp > 0);
  const name = `${MARKS[side]} ${literal(seatName(game.seats[side]))} · Pokédex ${battle.sides[side].percent}%`;
  if (!fighter) return field(name, 'Every Pokémon has fainted.', true);
  const queue = game.purpose.type === 'daily' && !game.result ? queueInFull : queueInBrief;
  return field(
    name,
    lines(
      headline(fighter),
      hpBar(fighter.hp, fighter.maxHp),
      statLine(fighter),
      waiting.length > 0 ? queue(waiting) : '-# Last one standing',
      note,
    ),
    true,
  );
}

function queueInBrief(waiting: Fighter[]): string {
  return `-# In line: ${waiting.map((next) => unbroken(`${literal(formName(next))} ${shownHp(next.hp)} HP`)).join(', ')}`;
}

/** A puzzle is solved by thinking ahead, so it shows every figure. */
function queueInFull(waiting: Fighter[]): string {
  return lines(
    ...waiting.map(
      (next) =>
        `-# Then ${bold(formName(next))} · ${literal(next.species.type)} · ${shownHp(next.hp)} HP\n-# ${statLine(next)}`,
    ),
  );
}

/** Goes below the sides: a message is taller than a phone, and whoever presses its buttons sees only its end. */
export function lastTurnFields(name: string, { events }: Position): APIEmbedField[] {
  const start = events.findLastIndex(({ type }) => type === 'turn');
  return start < 0 ? [] : [field(name, narrate(events.slice(start), true))];
}

export function battleScene({ purpose }: BattleGame, { teams }: Position, turn: number, winner?: Winner): BattleScene {
  const backdrop = purpose.type === 'tower' ? 'tower' : isRanked(purpose) ? 'arena' : 'grass';
  return { kind: 'battle', backdrop, teams: bothSides((side) => teams[side].map(figureOf)), turn, winner };
}

/** Without this, a rival's name reads as if they had played. */
export function rivalNote({ seats: [, { pilot, userId, name }] }: BattleGame): string | undefined {
  return pilot && userId !== undefined ? `-# The computer plays ${bold(name)}'s team.` : undefined;
}
