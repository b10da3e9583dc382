import { weeklyExpedition } from './week.js';

export const BACKGROUND_JOBS = { 'expedition/week': weeklyExpedition };

type Own = typeof BACKGROUND_JOBS;

declare module '../../../ai/jobs.js' {
  interface Jobs extends Own {}
}
