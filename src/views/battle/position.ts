import type { APIEmbedField } from 'discord.js';
import type { Battle } from '../../engine/battle.js';
import type { BattleEvent } from '../../engine/events.js';
import { formName } from '../../engine/pokemon.js';
import { bothSides, type Side, type Winner } from '../../engine/sides.js';
import { playChoices, replayBattle } from '../../engine/turn.js';
import { isRanked } from '../../game/battle/finish.js';
import type { BattleGame } from '../../store/tables/game.js';
import { figureOf, headline, statLine } from '../figures.js';
import type { BattleScene } from '../pictures/scenes.js';
import { capitalised, formatName, hpBar, lines, literal, MARKS, shownHp } from '../text.js';
import { field } from '../view.js';

const NO_BREAK = '\u00a0';

export interface Position {
  battle: Battle;
  events: BattleEvent[];
}

/** The battle after turn `to`, with the events of the turns after `from`. */
export function positionAt(game: BattleGame, to: number, from = Math.max(0, to - 1)): Position {
  const battle = replayBattle(game.setup, game.choices, from);
  const events: BattleEvent[] = [];
  playChoices(battle, game.choices, to, events);
  return { battle, events };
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
  battle: Battle,
  side: Side,
  ...more: (string | false | undefined)[]
): APIEmbedField {
  const { line, percent } = battle.sides[side];
  const [fighter, ...waiting] = line;
  const name = `${MARKS[side]} ${literal(game.seats[side].name)} · Pokédex ${percent}%`;
  if (!fighter) return field(name, 'Every Pokémon has fainted.', true);
  const queue = waiting
    .map((next) => `${literal(formName(next))} ${shownHp(next.hp)} HP`.replaceAll(' ', NO_BREAK))
    .join(', ');
  return field(
    name,
    lines(
      headline(fighter),
      hpBar(fighter.hp, fighter.maxHp),
      statLine(fighter),
      `-# ${queue ? `In line: ${queue}` : 'Last one standing'}`,
      ...more,
    ),
    true,
  );
}

export function battleScene({ purpose }: BattleGame, battle: Battle, turn: number, winner?: Winner): BattleScene {
  const teams = bothSides((side) => {
    const { line, team } = battle.sides[side];
    return [...line, ...team.filter(({ hp }) => hp <= 0)].map(figureOf);
  });
  const backdrop = purpose.type === 'tower' ? 'tower' : isRanked(purpose) ? 'arena' : 'grass';
  return { kind: 'battle', backdrop, teams, turn, winner };
}
