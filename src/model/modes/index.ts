import { z } from 'zod';
import { challengeFacts, challengePurpose } from './challenge.js';
import { dailyFacts, dailyPurpose } from './daily.js';
import { expeditionFacts, expeditionPurpose } from './expedition.js';
import type { ModeFacts } from './facts.js';
import { lessonFacts, lessonPurpose } from './lesson.js';
import { practiceFacts, practicePurpose } from './practice.js';
import { retryFacts, retryPurpose } from './retry.js';
import { tournamentFacts, tournamentPurpose } from './tournament.js';
import { towerFacts, towerPurpose } from './tower.js';

/** What a battle is for. A new mode adds its schema here, and the compiler then asks for each of its rows. */
export const purpose = z.discriminatedUnion('type', [
  challengePurpose,
  practicePurpose,
  retryPurpose,
  dailyPurpose,
  towerPurpose,
  expeditionPurpose,
  lessonPurpose,
  tournamentPurpose,
]);

export type Purpose = z.infer<typeof purpose>;
export type ModeName = Purpose['type'];
export type PurposeOf<M extends ModeName> = Extract<Purpose, { type: M }>;

const FACTS: { [M in ModeName]: (purpose: PurposeOf<M>) => ModeFacts } = {
  challenge: challengeFacts,
  practice: practiceFacts,
  retry: retryFacts,
  daily: dailyFacts,
  tower: towerFacts,
  expedition: expeditionFacts,
  lesson: lessonFacts,
  tournament: tournamentFacts,
};

export function factsOf(purpose: Purpose): ModeFacts {
  return (FACTS[purpose.type] as (purpose: Purpose) => ModeFacts)(purpose);
}

export function isRanked(purpose: Purpose): boolean {
  return factsOf(purpose).ranked;
}
