import { isDeepStrictEqual } from 'node:util';
import { isBattleOf } from '../../src/model/battle.js';
import { lessonRecords } from '../../src/modes/lesson/store/tables.js';
import { teamLists } from '../../src/store/tables/saved-teams.js';
import { finishedIn, type Round } from './round.js';

/** A lesson that was won stays passed, and a saved team stays as it is until its owner deletes or replaces it. */
export function* keepsakeFaults(round: Round): Iterable<string> {
  const { before, after, ledger, erased } = round;
  const passed = [...before.all(lessonRecords)];
  for (const game of finishedIn(round)) {
    if (isBattleOf('lesson', game) && game.result.winner === 0)
      passed.push([game.seats[0].userId!, [game.purpose.lesson]]);
  }
  for (const [userId, lessons] of passed) {
    const now = after.all(lessonRecords).get(userId) ?? [];
    if (!erased.has(userId) && lessons.some((lesson) => !now.includes(lesson))) yield `Lost: a lesson of ${userId}`;
  }

  for (const userId of new Set([...before.all(teamLists).keys(), ...ledger.savedTeams.map(({ userId }) => userId)])) {
    if (erased.has(userId) || ledger.teamsAltered.has(userId)) continue;
    const [was, now] = [before.all(teamLists).get(userId) ?? [], after.all(teamLists).get(userId) ?? []];
    const told = ledger.savedTeams.filter((saved) => saved.userId === userId);
    const isKept =
      isDeepStrictEqual(now.slice(0, was.length), was) && told.every(({ name }) => now.some((t) => t.name === name));
    if (!isKept) yield `Lost: a saved team of ${userId}`;
  }
}
