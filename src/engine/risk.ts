import { between, pick, type Random } from './random.js';
import type { RiskUnit } from './rules.js';
import { bothSides, opposite, type Pair, type Side } from './sides.js';

export const DEFAULT_BUDGET = 30;
export const MAX_BUDGET = 300;

/** How many there are of each unit type, in the order of the units' table. */
export type Army = number[];

export interface Soldier {
  /** Its type's place in the units' table. */
  unit: number;
  health: number;
}

/** A match in progress. `playAttack` changes it in place. */
export interface RiskMatch {
  units: RiskUnit[];
  soldiers: Pair<Soldier[]>;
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
  const soldiers = bothSides((side) => {
    const ranks: Soldier[] = [];
    armies[side].forEach((count, unit) => {
      for (let made = 0; made < count; made++) ranks.push({ unit, health: units[unit]!.health });
    });
    return ranks;
  });
  return { units, soldiers, first, attacks: 0 };
}

export function cloneRisk({ units, soldiers, first, attacks }: RiskMatch): RiskMatch {
  return { units, soldiers: bothSides((side) => soldiers[side].map(({ unit, health }) => ({ unit, health }))), first, attacks };
}

/** Undefined while both sides have units. Risk has no draws. */
export function riskWinner({ soldiers }: RiskMatch): Side | undefined {
  if (soldiers[1].length === 0) return 0;
  return soldiers[0].length === 0 ? 1 : undefined;
}

export function armyOf(match: RiskMatch, side: Side): Army {
  const army = match.units.map(() => 0);
  for (const { unit } of match.soldiers[side]) army[unit]!++;
  return army;
}

/** Plays the next attack in place. A report is built only when a list is given to hold it. */
export function playAttack(match: RiskMatch, random: Random, reports?: RiskAttack[]): void {
  const side = match.attacks % 2 === 0 ? match.first : opposite(match.first);
  const unit = (match.attacks >> 1) % match.units.length;
  const { dice, hitsOn } = match.units[unit]!;
  const report: RiskAttack | undefined = reports && { side, unit, dice: [], hits: 0, losses: match.units.map(() => 0) };
  match.attacks++;

  let hits = 0;
  for (const soldier of match.soldiers[side]) {
    if (soldier.unit !== unit) continue;
    for (let die = 0; die < dice; die++) {
      const roll = between(random, 1, 6);
      report?.dice.push(roll);
      if (roll >= hitsOn) hits++;
    }
  }

  const defenders = match.soldiers[opposite(side)];
  for (let left = hits; left > 0 && defenders.length > 0; left--) {
    const place = random.below(defenders.length);
    const target = defenders[place]!;
    if (--target.health > 0) continue;
    defenders[place] = defenders[defenders.length - 1]!;
    defenders.pop();
    if (report) report.losses[target.unit]!++;
  }
  if (report) reports?.push({ ...report, hits });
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
