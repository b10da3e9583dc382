import { isBattleOf } from '../../../src/model/battle.js';
import { lessonRecords } from '../../../src/modes/lesson/store/tables.js';
import type { ModeChaos } from '../mode.js';
import { finishedIn, type Round } from '../round.js';

export const chaos: ModeChaos = {
  commands: [[1, ({ member, playOut }) => member.command('learn').then(playOut)]],
  faults,
};

/** A lesson that was won stays passed. */
function* faults(round: Round): Iterable<string> {
  const { before, after, erased } = round;
  const passed = [...before.all(lessonRecords)];
  for (const game of finishedIn(round)) {
    if (isBattleOf('lesson', game) && game.result.winner === 0)
      passed.push([game.seats[0].userId!, [game.purpose.lesson]]);
  }
  for (const [userId, lessons] of passed) {
    const now = after.all(lessonRecords).get(userId) ?? [];
    if (!erased.has(userId) && lessons.some((lesson) => !now.includes(lesson))) yield `Lost: a lesson of ${userId}`;
  }
}
