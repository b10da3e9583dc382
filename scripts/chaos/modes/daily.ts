import { dayOf, days } from '../../../src/model/days.js';
import type { ModeChaos } from '../mode.js';
import { finishedIn } from '../round.js';

export const chaos: ModeChaos = {
  commands: [
    [1, ({ member }) => member.command('daily')],
    [1, ({ member, now }) => member.command('daily', { date: dayOf(now - days(1)) })],
  ],
  covered: (round) => ({
    "of those finished: an earlier day's puzzle": finishedIn(round).filter(
      (game) => game.kind === 'battle' && 'earlier' in game.purpose,
    ).length,
  }),
};
