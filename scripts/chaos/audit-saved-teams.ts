import { isDeepStrictEqual } from 'node:util';
import { teamLists } from '../../src/store/tables/saved-teams.js';
import type { Round } from './round.js';

/** A saved team stays as it is until its owner deletes or replaces it. */
export function* savedTeamFaults({ before, after, ledger, erased }: Round): Iterable<string> {
  for (const userId of new Set([...before.all(teamLists).keys(), ...ledger.savedTeams.map(({ userId }) => userId)])) {
    if (erased.has(userId) || ledger.teamsAltered.has(userId)) continue;
    const [was, now] = [before.all(teamLists).get(userId) ?? [], after.all(teamLists).get(userId) ?? []];
    const told = ledger.savedTeams.filter((saved) => saved.userId === userId);
    const isKept =
      isDeepStrictEqual(now.slice(0, was.length), was) && told.every(({ name }) => now.some((t) => t.name === name));
    if (!isKept) yield `Lost: a saved team of ${userId}`;
  }
}
