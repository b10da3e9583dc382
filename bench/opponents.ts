import { LINE_MODES } from '../src/engine/rules.js';
import { DIFFICULTIES } from '../src/model/seat.js';
import { loadPack } from '../src/pack/load.js';
import { alwaysAttack, computer, type Player, specialAFifth, winRate } from './matches.js';

const PAIRS = 500;
/** Tune on other seeds, so that this one stays a fair test. */
const SEED = 'opponents benchmark';

const MATCHES = [
  ['hard', 'always Attack'],
  ['hard', 'Special a fifth of the time'],
  ['hard', 'normal'],
  ['normal', 'easy'],
  ['normal', 'always Attack'],
  ['easy', 'always Attack'],
] as const;

/** Prints how often each opponent wins in each mode, and how long it takes over a move. */
export async function benchOpponents(): Promise<void> {
  const pack = loadPack();
  const players = new Map<string, Player>([
    ['always Attack', alwaysAttack],
    ['Special a fifth of the time', specialAFifth],
  ]);
  const timings = DIFFICULTIES.map((difficulty) => {
    const milliseconds: number[] = [];
    players.set(difficulty, timed(computer(difficulty), milliseconds));
    return { difficulty, milliseconds };
  });

  console.log(`Games won, of ${PAIRS} pairs of random teams played both ways round, with 95% intervals:\n`);
  console.log(`| Player | Against | ${LINE_MODES.join(' | ')} |\n|${'---|'.repeat(LINE_MODES.length + 2)}`);
  for (const [player, foe] of MATCHES) {
    const cells = LINE_MODES.map((mode) => {
      const { rate, margin } = winRate(pack, mode, [players.get(player)!, players.get(foe)!], PAIRS, SEED);
      return `${(rate * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
    });
    console.log(`| ${player} | ${foe} | ${cells.join(' | ')} |`);
  }

  console.log();
  for (const { difficulty, milliseconds } of timings) {
    milliseconds.sort((a, b) => a - b);
    const at = (share: number): string => milliseconds[Math.floor(milliseconds.length * share)]!.toFixed(3);
    console.log(`A move by ${difficulty}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
  }
}

function timed(player: Player, milliseconds: number[]): Player {
  return (...position) => {
    const started = performance.now();
    const choice = player(...position);
    milliseconds.push(performance.now() - started);
    return choice;
  };
}
