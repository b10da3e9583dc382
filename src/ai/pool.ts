import { startBattle } from '../engine/battle.js';
import { byPrice, priceOf, teamPrice } from '../engine/budget.js';
import { pick, type Random, sample, seededRandom, shuffled } from '../engine/random.js';
import { battleRules, type Pack, type Species } from '../engine/rules.js';
import {
  fillLine,
  LINE_SIZE,
  type PickedLine,
  POOL_SIZE,
  type Pool,
  poolMarks,
  randomLine,
  sealedSetup,
} from '../engine/sealed.js';
import { playOut } from '../engine/turn.js';
import { canStall } from './deal.js';
import { Effort } from './effort.js';
import type { Computation } from './scheduler.js';

/** A species priced at more than this many times the roster's average would decide a duel alone. */
const DEAREST = 2.5;
/** In this many tries, the marks must usually beat a random line, and seldom lead two players to the same five. */
const TRIALS = 30;
const MOST_NOT_WON = 9;
const MOST_ALIKE = 6;
/** The lines that every candidate for the best one is played against. */
const FIELD_SIZE = 16;
const CHANGES_TRIED = 40;
const COUNTERS_TRIED = 150;
/** For each Pokémon in a line. */
const MOST_TURNS_EACH = 7;
const TURNS_FOR_A_POOL = 600_000;
/** These cost about as much as playing so many turns. */
const COST_OF_A_DRAW = 50;
const COST_OF_MARKS = 1000;

/** What search has shown of a pool. */
export interface PoolProof {
  best: PickedLine;
  counter: PickedLine;
}

/** A pool whose marks are good advice without settling the pick, whose best line has a counter, and whose battles are brisk. */
export function* findPool(pack: Pack, seed: string): Computation<Pool | undefined> {
  return (
    (yield* searchPools(pack, seededRandom(seed, 'pool'))) ?? (yield* searchPools(pack, seededRandom('spare pool')))
  );
}

function* searchPools({ species: roster, rules, chart }: Pack, random: Random): Computation<Pool | undefined> {
  const usual = roster.filter((one) => priceOf(one) <= (DEAREST * teamPrice(roster)) / roster.length);
  if (usual.length < POOL_SIZE) return undefined;
  const lineSize = Math.min(LINE_SIZE, rules.teamLimit);
  const effort = new Effort(TURNS_FOR_A_POOL);
  while (!effort.spent) {
    const species: Species[] = sample(random, usual, POOL_SIZE).sort(byPrice).reverse();
    effort.turns += COST_OF_A_DRAW;
    if (effort.pauseDue()) yield;
    if (canStall([species, species], chart)) continue;
    const budget = Math.ceil((teamPrice(species) * lineSize) / POOL_SIZE);
    const pool = { species, budget, lineSize, rules: battleRules(rules), chart };
    if (yield* provePool(pool, random, effort)) return pool;
  }
  return undefined;
}

/** Tries the marks, improves a line against a field of others, and looks for one that beats it. Nothing if the pool fails. */
export function* provePool(pool: Pool, random: Random, effort: Effort): Computation<PoolProof | undefined> {
  let drags = false;
  function score(line: PickedLine, foe: PickedLine): number {
    const battle = startBattle(sealedSetup(pool, [line, foe]));
    const winner = playOut(battle);
    effort.turns += battle.turns;
    drags ||= battle.turns > MOST_TURNS_EACH * pool.lineSize;
    return 1 - (winner ?? 0.5);
  }
  const totals = markTotals(pool);
  effort.turns += COST_OF_MARKS;
  const byMarks = (): number[] => lineByTotals(pool, totals, random);
  // Two lines of the same five often draw, whatever their order.
  if (happensOften(MOST_ALIKE, () => new Set([...byMarks(), ...byMarks()]).size === pool.lineSize)) return undefined;
  if (happensOften(MOST_NOT_WON, () => score(byMarks(), randomLine(pool, random)) < 1)) return undefined;

  const field = Array.from({ length: FIELD_SIZE }, (_, index) =>
    index % 2 === 0 ? byMarks() : randomLine(pool, random),
  );

  let best = { line: field[0]!, total: -1 };
  for (let tried = 0; tried < FIELD_SIZE + CHANGES_TRIED && !drags; tried++) {
    const line = field[tried] ?? changed(pool, best.line, random);
    const total = field.reduce((sum, foe) => sum + score(line, foe), 0);
    if (total > best.total) best = { line, total };
    if (effort.pauseDue()) yield;
  }
  for (let tried = 0; tried < COUNTERS_TRIED && !drags; tried++) {
    const counter = randomLine(pool, random);
    if (score(counter, best.line) === 1 && !drags) return { best: best.line, counter };
    if (effort.pauseDue()) yield;
  }
  return undefined;
}

function happensOften(most: number, trial: () => boolean): boolean {
  let count = 0;
  for (let tried = 0; tried < TRIALS && count <= most; tried++) count += Number(trial());
  return count > most;
}

/** The line with one Pokémon moved or replaced. */
function changed(pool: Pool, line: PickedLine, random: Random): number[] {
  const kept = line.toSpliced(random.below(line.length), 1);
  return kept.toSpliced(random.below(line.length), 0, randomLine(pool, random, kept).at(-1)!);
}

/** The line of a player who reads the marks and looks no further. It takes well under a millisecond. */
export function lineByMarks(pool: Pool, random: Random): number[] {
  return lineByTotals(pool, markTotals(pool), random);
}

function markTotals(pool: Pool): number[] {
  return poolMarks(pool).map((marks) => marks.reduce<number>((sum, mark) => sum + mark, 0));
}

/** Takes the best rows that the budget allows, miscounting each by up to one mark. The marks say nothing of order. */
function lineByTotals(pool: Pool, totals: number[], random: Random): number[] {
  const counted = totals.map((total) => total + pick(random, [-1, 0, 1]));
  const bestFirst = shuffled(random, [...totals.keys()]).sort((one, other) => counted[other]! - counted[one]!);
  return shuffled(random, fillLine(pool, [], bestFirst));
}
