import { type Battle, cloneBattle, copyBattle, isOver } from '../engine/battle.js';
import { opposite, type Side } from '../engine/sides.js';
import { ATTACK, type Choice, playTurn, SPECIAL } from '../engine/turn.js';
import { Effort } from './effort.js';
import { score, strength } from './evaluate.js';
import { type Solution, solveGame } from './matrix-game.js';
import type { Computation } from './scheduler.js';

export interface Outlook {
  /** The chance, taken at every turn, that the foe attacks without thinking. Otherwise it finds its best reply. */
  habit: number;
  /** The most turns in which choices are weighed. */
  maxDepth: number;
  /** The most turns that both sides then attack for, before the position is judged as it stands. */
  horizon: number;
  /** The most turns to play in all. */
  maxTurns: number;
}

interface Search {
  side: Side;
  habit: number;
  horizon: number;
  scale: number;
  effort: Effort;
  /** One battle for each depth, overwritten in place. */
  scratch: Battle[];
  /** How the playouts that reached the end of the battle ended, by the path of choices that led to their start. */
  endings: Map<number, { value: number; turns: number }>;
}

/** A path gains a digit in base 4 for each turn, which is 0 when both sides attack. */
const EMPTY_PATH = 1;

/** Searches deeper while it can afford to, solving each turn as a 2x2 game. Returns how often to choose SPECIAL. */
export function* specialChance(battle: Battle, side: Side, outlook: Outlook): Computation<number> {
  const { habit, maxDepth, horizon, maxTurns } = outlook;
  if (!canReorder(battle, side)) return 0;
  const effort = new Effort(maxTurns);
  const scale = (strength(battle.sides[0]) + strength(battle.sides[1])) / 2;
  const search: Search = { side, habit, horizon, scale, effort, scratch: [], endings: new Map() };
  let chance = 0;
  let lastCost = 0;
  for (let depth = 1; depth <= maxDepth; depth++) {
    const before = effort.turns;
    search.scratch.push(cloneBattle(battle));
    const solution = yield* solveTurn(search, battle, depth, EMPTY_PATH);
    if (effort.spent) break;
    chance = solution.special;
    const cost = effort.turns - before;
    if (cost === lastCost || (lastCost > 0 && effort.turns + (cost * cost) / lastCost > maxTurns)) break;
    lastCost = cost;
  }
  return chance;
}

/** False when SPECIAL would only pass the turn. */
export function canReorder({ mode, sides }: Battle, side: Side): boolean {
  return sides[side].line.length >= (mode === 'set' ? 4 : 2);
}

function* solveTurn(search: Search, battle: Battle, depth: number, path: number): Computation<Solution> {
  const { side, habit, effort } = search;
  const myOptions = canReorder(battle, side) ? 2 : 1;
  const foeOptions = habit < 1 && canReorder(battle, opposite(side)) ? 2 : 1;
  const next = search.scratch[depth - 1]!;
  // Rows are this side's choices and columns the foe's. A choice that is not open repeats ATTACK's payoff.
  const payoffs: [number, number, number, number] = [0, 0, 0, 0];
  for (let row = 0; row < myOptions; row++) {
    let againstAttack = 0;
    for (let column = 0; column < foeOptions; column++) {
      const nextPath = path * 4 + row * 2 + column;
      let value = depth === 1 && row + column === 0 ? recallScore(search, path) : undefined;
      if (value === undefined) {
        copyBattle(next, battle);
        playAs(next, side, row ? SPECIAL : ATTACK, column ? SPECIAL : ATTACK);
        effort.turns++;
        const isLeaf = depth === 1 || isOver(next) || effort.spent;
        value = isLeaf
          ? playOutScore(search, next, nextPath)
          : (yield* solveTurn(search, next, depth - 1, nextPath)).value;
      }
      if (column === 0) payoffs[row * 2] = againstAttack = value;
      payoffs[row * 2 + 1] = againstAttack + (1 - habit) * (value - againstAttack);
    }
  }
  if (effort.pauseDue()) yield;
  return myOptions === 1 ? { value: Math.min(payoffs[0], payoffs[1]), special: 0 } : solveGame(payoffs);
}

/** The last, shallower pass played on from here with both sides attacking. Its turns count again, as if replayed. */
function recallScore({ endings, effort }: Search, path: number): number | undefined {
  const ending = endings.get(path);
  if (!ending) return undefined;
  effort.turns += ending.turns--;
  endings.set(path * 4, ending);
  return ending.value;
}

function playOutScore({ side, horizon, scale, effort, endings }: Search, battle: Battle, path: number): number {
  const before = battle.turns;
  for (let left = effort.spent ? 0 : horizon; left > 0 && !isOver(battle); left--) {
    playTurn(battle, ATTACK, ATTACK);
    effort.turns++;
  }
  const value = score(battle, side, scale);
  if (isOver(battle)) endings.set(path, { value, turns: battle.turns - before });
  return value;
}

function playAs(battle: Battle, side: Side, mine: Choice, theirs: Choice): void {
  if (side === 0) playTurn(battle, mine, theirs);
  else playTurn(battle, theirs, mine);
}
