// Vitest leaves .mjs files to Node, and search runs several times faster without its module wrappers.
// Tests that search in bulk use these, so they need a fresh build, as `npm test` makes.
export * as matches from '../../dist/bench/matches.js';
export { dailyPuzzle } from '../../dist/src/ai/puzzle.js';
export { reviewBattle } from '../../dist/src/ai/review.js';
