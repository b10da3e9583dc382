import { runInSlices } from '../../../src/ai/scheduler.js';
import { dayOf, days } from '../../../src/model/days.js';
import { dailyPuzzle } from '../../../src/modes/daily/ai/puzzle.js';
import { loadPack } from '../../../src/pack/load.js';
import type { ModeChaos } from '../mode.js';
import { finishedIn } from '../round.js';

export const chaos: ModeChaos = {
  commands: [
    [1, ({ member, playOut }) => member.command('daily').then(playOut)],
    [1, ({ member, now, playOut }) => member.command('daily', { date: dayOf(now - days(1)) }).then(playOut)],
  ],
  solve: async (day) => (await runInSlices(dailyPuzzle(loadPack(), day)))?.solution,
  covered: (round) => ({
    "of those finished: an earlier day's puzzle": finishedIn(round).filter(
      (game) => game.kind === 'battle' && 'earlier' in game.purpose,
    ).length,
  }),
};
