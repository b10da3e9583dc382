import { createRequire } from 'node:module';

// Search runs several times faster without the test runner's module wrappers, so tests that search in bulk have Node
// load the built code. They need a fresh build, which `npm test` makes.
const load = createRequire(import.meta.url);

export const matches = load('../../dist/bench/matches.js');
export const { dailyPuzzle } = load('../../dist/src/modes/daily/ai/puzzle.js');
export const { reviewBattle } = load('../../dist/src/ai/review.js');
export const { weeklyExpedition } = load('../../dist/src/modes/expedition/ai/week.js');
export const { startBattle } = load('../../dist/src/engine/battle.js');
export const { playTurn } = load('../../dist/src/engine/turn.js');
