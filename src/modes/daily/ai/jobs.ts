import { dailyPuzzle } from './puzzle.js';

export const BACKGROUND_JOBS = { 'daily/puzzle': dailyPuzzle };

type Own = typeof BACKGROUND_JOBS;

declare module '../../../ai/jobs.js' {
  interface Jobs extends Own {}
}
