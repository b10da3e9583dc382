import { MODES } from '../../src/cli/modes.js';
import { tournamentRecords } from '../../src/modes/tournament/store/tables.js';
import { games } from '../../src/store/tables/game.js';
import { standings } from '../../src/store/tables/ladder.js';
import type { Crowd } from './crowd.js';
import type { Ledger } from './ledger.js';
import { finishedIn } from './round.js';
import type { State } from './state.js';

/** Counts what an audit has covered, so that a part of the game that the run never reaches shows as a 0. */
export function countCovered(crowd: Crowd, before: State, after: State, ledger: Ledger): void {
  for (const mode of Object.keys(MODES)) crowd.count(`finished: ${mode}`, 0);
  const finished = finishedIn({ before, after });
  for (const game of finished) crowd.count(`finished: ${game.kind === 'risk' ? 'Risk' : game.purpose.type}`);

  const purposes = finished.flatMap((game) => (game.kind === 'battle' ? game.purpose : []));
  const rewards = finished.flatMap(({ result }) => result.rewards?.flatMap((each) => each ?? []) ?? []);
  const started = (accepted: Set<string>): string[] => [...accepted].filter((id) => after.all(games).has(id));
  const seasons = (state: State): string[] =>
    [...state.all(standings)].flatMap(([id, { seasons }]) => Object.keys(seasons?.pokemon ?? {}).map((s) => id + s));
  const known = new Set(seasons(before));
  const pastTournaments = (state: State) =>
    [...state.all(tournamentRecords).values()].flatMap(({ history }) => history);
  const ended = pastTournaments(after).filter((one) => !pastTournaments(before).some(({ name }) => name === one.name));
  const covered = {
    'of those finished: rated': finished.filter(({ result }) => result.ratings),
    'of those finished: void': finished.filter(({ result }) => result.void),
    'of those finished: dealt': purposes.filter((purpose) => 'dealt' in purpose && purpose.dealt),
    "of those finished: an earlier day's puzzle": purposes.filter((purpose) => 'earlier' in purpose),
    'accepted: even matches': started(ledger.evenMatches),
    'accepted: open challenges': started(ledger.openChallenges),
    'tournaments finished: Swiss': ended.filter(({ format }) => format === 'swiss'),
    'tournaments finished: knockout': ended.filter(({ format }) => format === 'knockout'),
    'tournaments won by a member': ended.filter(({ champion }) => champion?.userId),
    'season ratings begun': seasons(after).filter((season) => !known.has(season)),
    'badges earned': rewards.flatMap(({ badges }) => badges),
    'shinies made': ledger.shinies,
    'moves checked': ledger.moves,
    erasures: [...ledger.erasures.values()].filter(Boolean),
  };
  for (const [what, { length }] of Object.entries(covered)) crowd.count(what, length);
}
