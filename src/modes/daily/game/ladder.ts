import type { LadderRules } from '../../../game/ladders/ladder-rules.js';
import { dayAfter, dayOf } from '../../../model/days.js';

/** A streak is listed on the two days that it holds for, so one that lapses drops off without anything being written. */
export const dailyLadder: LadderRules = {
  periodAt: dayOf,
  scores({ trainer }) {
    const { solved } = trainer.daily;
    return solved ? { [solved.date]: [solved.streak], [dayAfter(solved.date)]: [solved.streak] } : {};
  },
};
