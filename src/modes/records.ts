import { z } from 'zod';
import type { ModeFacts } from '../model/mode-facts.js';
import { challengeRecord } from './challenge/model/purpose.js';
import { dailyRecord } from './daily/model/purpose.js';
import { duelRecord } from './duel/model/purpose.js';
import { expeditionRecord } from './expedition/model/purpose.js';
import { gymRecord } from './gym/model/purpose.js';
import { lessonRecord } from './lesson/model/purpose.js';
import { practiceRecord } from './practice/model/purpose.js';
import { retryRecord } from './retry/model/purpose.js';
import { tournamentRecord } from './tournament/model/purpose.js';
import { towerRecord } from './tower/model/purpose.js';

/** A row for each mode that has battles: their schema, their facts, and the name of its ladder if it has one. */
const RECORDS = [
  challengeRecord,
  duelRecord,
  practiceRecord,
  retryRecord,
  towerRecord,
  dailyRecord,
  expeditionRecord,
  gymRecord,
  lessonRecord,
  tournamentRecord,
] as const;

type Row = (typeof RECORDS)[number];

/** What a battle is for. */
export const purpose = z.discriminatedUnion(
  'type',
  RECORDS.map((row) => row.purpose) as [Row['purpose'], ...Row['purpose'][]],
);

export type Purpose = z.infer<typeof purpose>;
export type ModeName = Purpose['type'];
export type PurposeOf<M extends ModeName> = Extract<Purpose, { type: M }>;

const FACTS = new Map(RECORDS.map((row) => [row.purpose.shape.type.value, row.facts]));

/** The mode behind each ladder that is not a rated one. */
export const MODE_LADDERS = new Map(
  RECORDS.flatMap((row) => ('ladder' in row ? [[row.ladder, row.purpose.shape.type.value] as const] : [])),
);

export function factsOf(purpose: Purpose): ModeFacts {
  return (FACTS.get(purpose.type) as (purpose: Purpose) => ModeFacts)(purpose);
}

export function isRanked(purpose: Purpose): boolean {
  return factsOf(purpose).ranked;
}
