import { z } from 'zod';
import { type GameList, type ModeFacts, SOLO } from '../../../model/mode-facts.js';

/** In the order in which they are taught. */
export const LESSONS = ['attack', 'types', 'special', 'evolution', 'auto'] as const;
export type Lesson = (typeof LESSONS)[number];

export const LESSON_LIST: GameList = { name: 'lessons', limit: 3 };

export const lessonsPassed = z.array(z.enum(LESSONS));

export const lessonPurpose = z.object({ type: z.literal('lesson'), lesson: z.enum(LESSONS) });

export function lessonFacts({ lesson }: z.infer<typeof lessonPurpose>): ModeFacts {
  return {
    paysGains: false,
    mustEnd: false,
    private: true,
    reviewable: false,
    // Until it is taught, the one-turn forecast shows what speed and types do to a hit.
    hidesOutlook: lessonNumber(lesson) < lessonNumber('special'),
    neverRetried: true,
    rematch: false,
    list: LESSON_LIST,
    ...SOLO,
  };
}

export function lessonNumber(lesson: Lesson): number {
  return LESSONS.indexOf(lesson) + 1;
}

export const lessonRecord = { purpose: lessonPurpose, facts: lessonFacts } as const;
