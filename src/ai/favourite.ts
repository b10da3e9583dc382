import { startBattle } from '../engine/battle.js';
import type { Format } from '../engine/line.js';
import { lookAlike, type Progress } from '../engine/look-alike.js';
import { seededRandom, shuffled } from '../engine/random.js';
import type { Pack } from '../engine/rules.js';
import { bothSides, type Pair, type Side, SIDES } from '../engine/sides.js';
import { playOut } from '../engine/turn.js';
import { Effort } from './effort.js';
import type { Computation } from './scheduler.js';

const FAVOURITE_ABOVE = 0.7;
/** The verdict is looked at after each batch, and given once it is three standard errors clear. */
const BATTLES_A_BATCH = 25;
/** About 300 battles, for a standard error of 2.6 points in a close call, where either verdict is fair advice. */
const MOST_TURNS = 30_000;
/** Setting a battle up costs about as much as playing this many turns. */
const COST_OF_A_START = 80;

/** The side that would win over 70% of battles between random teams, both always attacking. It gives no team away. */
export function* favourite(pack: Pack, format: Format, trainers: Pair<Progress>): Computation<Side | undefined> {
  const { rules, chart } = pack;
  const random = seededRandom('favourite');
  const effort = new Effort(MOST_TURNS);
  const levels = bothSides((side) => trainers[side].levels.toSorted((one, other) => one - other));
  const wins: Pair<number> = [0, 0];
  let battles = 0;
  while (!effort.spent && !(battles > 0 && battles % BATTLES_A_BATCH === 0 && isClear(Math.max(...wins), battles))) {
    const sides = bothSides((side) =>
      lookAlike(pack, { ...trainers[side], levels: shuffled(random, levels[side]) }, random),
    );
    const battle = startBattle({ mode: format.mode, criterion: format.criterion, rules, chart, sides });
    const winner = playOut(battle);
    if (winner !== null) wins[winner]++;
    battles++;
    effort.turns += battle.turns + COST_OF_A_START;
    if (effort.pauseDue()) yield;
  }
  return SIDES.find((side) => wins[side] / battles > FAVOURITE_ABOVE);
}

function isClear(wins: number, battles: number): boolean {
  const standardError = Math.sqrt((FAVOURITE_ABOVE * (1 - FAVOURITE_ABOVE)) / battles);
  return Math.abs(wins / battles - FAVOURITE_ABOVE) > 3 * standardError;
}
