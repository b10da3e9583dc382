import { between, pick, type Random } from './random.js';
import type { RiskUnit } from './rules.js';
import { bothSides, opposite, type Pair, type Side } from './sides.js';

export const DEFAULT_BUDGET = 30;
export const MAX_BUDGET = 300;
export const DIE_FACES = 6;

/** How many there are of each unit type, in the order of the units' table. */
export type Army = number[];

/** One side's units in a match. Flat lists, so that the odds can reset a match without allocating. */
export interface Force {
  /** The living, by type. */
  army: Army;
  /** How many are alive. They fill the front of `types` and `healths`. */
  size: number;
  /** Each unit's place in the units' table. */
  types: number[];
  healths: number[];
}

/** A match in progress. `playAttack` changes it in place. */
export interface RiskMatch {
  units: RiskUnit[];
  forces: Pair<Force>;
  first: Side;
  /** Attacks made so far, by both sides. */
  attacks: number;
}

export interface RiskAttack {
  side: Side;
  unit: number;
  /** Empty when the side has none of that type. */
  dice: number[];
  hits: number;
  /** The defender's units that were removed. */
  losses: Army;
  /** By type, how much more health the defender's living units lack than before. */
  wounds: number[];
}

export function recruit(units: readonly RiskUnit[], budget: number, random: Random): Army {
  const army = units.map(() => 0);
  const indexes = [...units.keys()];
  for (let coins = budget; ; ) {
    const open = indexes.filter((unit) => units[unit]!.cost <= coins && army[unit]! < (units[unit]!.limit ?? Infinity));
    if (open.length === 0) return army;
    const unit = pick(random, open);
    army[unit]!++;
    coins -= units[unit]!.cost;
  }
}

export function startRisk(units: RiskUnit[], armies: Pair<Army>, first: Side = 0): RiskMatch {
  return { units, forces: bothSides((side) => muster(units, armies[side])), first, attacks: 0 };
}

function muster(units: readonly RiskUnit[], army: Army): Force {
  const types: number[] = [];
  const healths: number[] = [];
  army.forEach((count, unit) => {
    for (let made = 0; made < count; made++) {
      types.push(unit);
      healths.push(units[unit]!.health);
    }
  });
  return { army: [...army], size: types.length, types, healths };
}

export function cloneRisk({ units, forces, first, attacks }: RiskMatch): RiskMatch {
  return { units, forces: [cloneForce(forces[0]), cloneForce(forces[1])], first, attacks };
}

function cloneForce({ army, size, types, healths }: Force): Force {
  return { army: [...army], size, types: [...types], healths: [...healths] };
}

/** Undefined while both sides have units. Risk has no draws. */
export function riskWinner({ forces }: RiskMatch): Side | undefined {
  if (forces[1].size === 0) return 0;
  return forces[0].size === 0 ? 1 : undefined;
}

export function armyOf(match: RiskMatch, side: Side): Army {
  return [...match.forces[side].army];
}

/** By type, the health that a side's living units have lost. */
export function woundsOf({ units, forces }: RiskMatch, side: Side): number[] {
  const { size, types, healths } = forces[side];
  const wounds = units.map(() => 0);
  for (let place = 0; place < size; place++) wounds[types[place]!]! += units[types[place]!]!.health - healths[place]!;
  return wounds;
}

export function nextAttacker({ attacks, first }: RiskMatch): Side {
  return attacks % 2 === 0 ? first : opposite(first);
}

/** The place in the units' table of the type that attacks next. */
export function nextUnit({ attacks, units }: RiskMatch): number {
  return (attacks >> 1) % units.length;
}

/** Plays the next attack in place, and returns its hits. A report is built only when a list is given to hold it. */
export function playAttack(match: RiskMatch, random: Random, reports?: RiskAttack[]): number {
  const side = nextAttacker(match);
  const unit = nextUnit(match);
  const { dice, hitsOn } = match.units[unit]!;
  const report: RiskAttack | undefined = reports && {
    side,
    unit,
    dice: [],
    hits: 0,
    losses: match.units.map(() => 0),
    wounds: [],
  };
  const woundsBefore = reports && woundsOf(match, opposite(side));
  match.attacks++;

  let hits = 0;
  for (let left = match.forces[side].army[unit]! * dice; left > 0; left--) {
    const roll = between(random, 1, DIE_FACES);
    report?.dice.push(roll);
    hits += Number(roll >= hitsOn);
  }

  const defenders = match.forces[opposite(side)];
  const { army, types, healths } = defenders;
  for (let left = hits; left > 0 && defenders.size > 0; left--) {
    const place = random.below(defenders.size);
    if (--healths[place]! > 0) continue;
    army[types[place]!]!--;
    if (report) report.losses[types[place]!]!++;
    const last = --defenders.size;
    types[place] = types[last]!;
    healths[place] = healths[last]!;
  }
  if (report && woundsBefore) {
    const wounds = woundsOf(match, opposite(side)).map((now, type) => Math.max(0, now - woundsBefore[type]!));
    reports?.push({ ...report, hits, wounds });
  }
  return hits;
}

/** A round is one attack by each side with each unit type. It stops early when a side is wiped out. */
export function playRound(match: RiskMatch, random: Random, reports?: RiskAttack[]): void {
  for (let attack = 0; attack < match.units.length * 2 && riskWinner(match) === undefined; attack++) {
    playAttack(match, random, reports);
  }
}

export function playRisk(match: RiskMatch, random: Random, reports?: RiskAttack[]): Side {
  for (;;) {
    const winner = riskWinner(match);
    if (winner !== undefined) return winner;
    playAttack(match, random, reports);
  }
}
