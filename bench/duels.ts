import { findPool, lineByMarks } from '../src/ai/pool.js';
import { runToEnd } from '../src/ai/scheduler.js';
import { startBattle } from '../src/engine/battle.js';
import { type Random, seededRandom } from '../src/engine/random.js';
import { fillLine, type PickedLine, type Pool, poolMarks, randomLine, sealedSetup } from '../src/engine/sealed.js';
import type { Winner } from '../src/engine/sides.js';
import { playOut } from '../src/engine/turn.js';
import { loadPack } from '../src/pack/load.js';
import { shareText } from './shares.js';

const POOLS = 2000;

type Picker = (pool: Pool, random: Random) => PickedLine;

/** Prints what reading the marks is worth in a sealed duel, and how often it ends in a draw. */
export async function benchDuels(): Promise<void> {
  const pack = loadPack();
  const started = process.cpuUsage();
  const pools = Array.from({ length: POOLS }, (_, index) => runToEnd(findPool(pack, `${index}`))!);
  const milliseconds = process.cpuUsage(started).user / 1000 / POOLS;
  const random = seededRandom('duels benchmark');
  const matches: [string, Picker, Picker][] = [
    ['By the marks against Random', lineByMarks, randomLine],
    ['By the marks against by the marks', lineByMarks, lineByMarks],
    ['By the marks against dearest first', lineByMarks, dearestFirst],
    ['By the marks, best in front, against Random', bestInFront, randomLine],
    ['Both by the marks, best in front', bestInFront, bestInFront],
    ['Random against Random', randomLine, randomLine],
  ];
  console.log(`One duel in each of ${POOLS} pools. A pool takes ${milliseconds.toFixed(1)} ms of CPU to find.\n`);
  console.log('| | The first wins | Draws | Median and most turns |\n|---|---|---|---|');
  for (const [name, first, second] of matches) {
    const duels = pools.map((pool) => duel(pool, first(pool, random), second(pool, random)));
    const share = (winner: Winner): string => shareText(duels.map((each) => Number(each.winner === winner)));
    const lengths = duels.map(({ turns }) => turns).sort((one, other) => one - other);
    console.log(`| ${name} | ${share(0)} | ${share(null)} | ${lengths[POOLS / 2]}, ${lengths.at(-1)} |`);
  }
}

function duel(pool: Pool, first: PickedLine, second: PickedLine): { winner: Winner; turns: number } {
  const battle = startBattle(sealedSetup(pool, [first, second]));
  return { winner: playOut(battle), turns: battle.turns };
}

/** Taps from the top of the list, and reads nothing. */
function dearestFirst(pool: Pool): PickedLine {
  return fillLine(pool, [], [...pool.species.keys()]);
}

function bestInFront(pool: Pool, random: Random): PickedLine {
  const totals = poolMarks(pool).map((marks) => marks.reduce<number>((sum, mark) => sum + mark, 0));
  return lineByMarks(pool, random).sort((one, other) => totals[other]! - totals[one]!);
}
