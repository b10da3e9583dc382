import { purpose as purposeSchema } from '../../src/modes/records.js';
import { standings } from '../../src/store/tables/ladder.js';
import type { Crowd } from './crowd.js';
import type { Ledger } from './ledger.js';
import { MODE_CHAOS } from './modes.js';
import { finishedIn, roundOf } from './round.js';
import type { State } from './state.js';

/** Counts what an audit has covered, so that a part of the game that the run never reaches shows as a 0. */
export function countCovered(crowd: Crowd, before: State, after: State, ledger: Ledger): void {
  for (const { shape } of purposeSchema.options) crowd.count(`finished: ${shape.type.value}`, 0);
  const finished = finishedIn({ before, after });
  for (const game of finished) crowd.count(`finished: ${game.kind === 'risk' ? 'Risk' : game.purpose.type}`);

  const purposes = finished.flatMap((game) => (game.kind === 'battle' ? game.purpose : []));
  const rewards = finished.flatMap(({ result }) => result.rewards?.flatMap((each) => each ?? []) ?? []);
  const seasons = (state: State): string[] =>
    [...state.all(standings)].flatMap(([id, { seasons }]) => Object.keys(seasons?.pokemon ?? {}).map((s) => id + s));
  const known = new Set(seasons(before));
  const covered = {
    'of those finished: rated': finished.filter(({ result }) => result.ratings),
    'of those finished: void': finished.filter(({ result }) => result.void),
    'of those finished: dealt': purposes.filter((purpose) => 'dealt' in purpose && purpose.dealt),
    'season ratings begun': seasons(after).filter((season) => !known.has(season)),
    'badges earned': rewards.flatMap(({ badges }) => badges),
    'shinies made': ledger.shinies,
    'moves checked': ledger.moves,
    'of those moves: Skip': ledger.moves.filter(({ isSkip }) => isSkip),
    erasures: [...ledger.erasures.values()].filter(Boolean),
  };
  for (const [what, { length }] of Object.entries(covered)) crowd.count(what, length);
  for (const mode of MODE_CHAOS)
    for (const [what, count] of Object.entries(mode.covered?.(roundOf(before, after, ledger)) ?? {}))
      crowd.count(what, count);
}
