import type { BattleSetup, Contender } from '../../../engine/battle.js';
import type { Format } from '../../../engine/line.js';
import { newPokemon } from '../../../engine/pokemon.js';
import type { LineMode, Pack, Species } from '../../../engine/rules.js';
import { bothSides, type Pair } from '../../../engine/sides.js';
import { type Character, type Member, type Seat, seatOf } from '../../../model/seat.js';
import type { Gym } from './records.js';

/** A holder who plays nothing on the server for this long loses the gym. */
export const IDLE_DAYS = 14;

const KEEPERS: Record<LineMode, Character> = { set: 'hiker', rotate: 'juggler', optimise: 'scientist' };

/** A gym as anyone may see it. */
export interface ShownGym extends Pick<Gym, 'reign' | 'defences'> {
  mode: LineMode;
  holder: Seat;
  /** In the roster's order, which says nothing of the holder's. */
  team: Species[];
  daysHeld: number;
}

/** For its holder alone. */
export interface OwnGym {
  gym: ShownGym;
  order: Species[];
}

/** A challenger's team so far. */
export interface Picking {
  gym: ShownGym;
  /** In fighting order. */
  team: Species[];
  /** The gym that they hold now, which winning would hand back. */
  givesUp: LineMode | undefined;
}

export function formatOf(mode: LineMode): Format {
  return { mode, criterion: 'hp' };
}

export function memberHolding({ holder }: Gym): Member | undefined {
  return holder.kind === 'member' ? { id: holder.userId, name: holder.name } : undefined;
}

export function holderSeat(mode: LineMode, gym: Gym): Seat {
  const member = memberHolding(gym);
  return member ? seatOf(member) : { character: KEEPERS[mode] };
}

/** The battle between two teams that are given in fighting order. */
export function gymSetup({ rules, chart }: Pack, mode: LineMode, teams: Pair<readonly Species[]>): BattleSetup {
  // Set sends out the last pick first, and Optimise puts a later pick ahead of its equals.
  const contender = (team: readonly Species[]): Contender => ({
    team: (mode === 'rotate' ? team : team.toReversed()).map((species) => newPokemon(species)),
    pokedex: typesOf(team),
  });
  return { ...formatOf(mode), rules, chart, sides: bothSides((side) => contender(teams[side])) };
}

export function typesOf(team: readonly Species[]): string[] {
  return [...new Set(team.map(({ type }) => type))];
}
