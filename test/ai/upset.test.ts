import { expect, test } from 'vitest';
import { riskOdds } from '../../src/ai/odds.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { upsetOdds } from '../../src/ai/upset.js';
import { startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';

const footmen = ([first, second]) =>
  startRisk(DEFAULT_RULES.riskUnits, [
    [0, 0, 0, first],
    [0, 0, 0, second],
  ]);

test.each([
  {
    story: 'a steady lead',
    winner: 0,
    armies: [
      [6, 5],
      [5, 3],
      [4, 1],
    ],
    shown: [0],
  },
  {
    story: 'a comeback',
    winner: 0,
    armies: [
      [6, 6],
      [3, 4],
      [2, 4],
      [2, 1],
    ],
    shown: [0, 2],
  },
  {
    story: "the second side's comeback",
    winner: 1,
    armies: [
      [5, 6],
      [5, 3],
      [1, 3],
    ],
    shown: [0, 1],
  },
  {
    story: 'an upset from the start',
    winner: 0,
    armies: [
      [3, 6],
      [1, 5],
      [1, 1],
    ],
    shown: [0],
  },
])('$story has full odds for rounds $shown alone', ({ winner, armies, shown }) => {
  const positions = armies.map(footmen);
  expect(runToEnd(upsetOdds(positions, winner))).toEqual(
    positions.map((position, round) => (shown.includes(round) ? runToEnd(riskOdds(position)) : null)),
  );
});
