import { z } from 'zod';
import type { ModeFacts } from '../model/mode-facts.js';
import { challengeFacts, challengePurpose } from './challenge/model/purpose.js';
import { dailyFacts, dailyPurpose } from './daily/model/purpose.js';
import { expeditionFacts, expeditionPurpose } from './expedition/model/purpose.js';
import { lessonFacts, lessonPurpose } from './lesson/model/purpose.js';
import { practiceFacts, practicePurpose } from './practice/model/purpose.js';
import { retryFacts, retryPurpose } from './retry/model/purpose.js';
import { tournamentFacts, tournamentPurpose } from './tournament/model/purpose.js';
import { towerFacts, towerPurpose } from './tower/model/purpose.js';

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
