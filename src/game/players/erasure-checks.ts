import { LRUCache } from 'lru-cache';
import type { Game } from '../../model/game.js';
import { keyOf } from '../../store/keys.js';
import { type ErasureCheck, erasureChecks, erasures, pseudonymOf } from '../../store/tables/erasure.js';
import type { Action, PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import type { GameService } from '../core/service.js';
import { eraseIndexed, personalData, routineCheckAt } from './privacy.js';

// Erasure follows a user's indexes. A scan then finds what a damaged or lost index hid, and what a restore brought back.
// It has only pseudonyms to go by, so it hashes every Discord id that it meets.

const DISCORD_ID = /\d{17,20}/g;
const RETRY_AFTER_MS = 600_000;
const DAMAGED_CHECK: ErasureCheck = { dueAt: 0, erasesAll: false };

interface Found {
  userId: string;
  keys: Set<string>;
}

/** Does every check that is due, in one scan. After each step, it yields the games whose messages are out of date. */
export async function* checkErasures(service: GameService, report: (error: unknown) => void): AsyncIterable<Game[]> {
  const startedAt = service.clock();
  const due = new Map<string, ErasureCheck>();
  for await (const id of service.store.ids(erasureChecks)) {
    const check = (await unlessDamaged(service, service.store.get(erasureChecks, id))) ?? DAMAGED_CHECK;
    if (check.dueAt <= startedAt) due.set(id, check);
  }
  if (due.size === 0) return;

  const found = new Map<string, Found>();
  const pseudonyms = new LRUCache<string, string>({ max: 10_000, memoMethod: (userId) => pseudonymOf(userId) });
  for await (const page of service.store.rows()) {
    for (const [key, text] of page) {
      for (const [userId] of `${key} ${text}`.matchAll(DISCORD_ID)) {
        const id = pseudonyms.memo(userId);
        if (due.has(id)) found.set(id, { userId, keys: (found.get(id)?.keys ?? new Set<string>()).add(key) });
      }
    }
    yield [];
  }

  for (const [id, check] of due) {
    try {
      const user = found.get(id);
      if (user) yield* eraseFound(service, id, user);
      await service.run((action) => closeCheck(action, id, check, startedAt));
    } catch (error) {
      report(error);
      await service.run((action) => postpone(action, id)).catch(report);
    }
  }
}

async function* eraseFound(service: GameService, id: string, { userId, keys }: Found): AsyncIterable<Game[]> {
  // An erasure starts no game, so it needs no name or language.
  const caller = { member: { id: userId, name: '' }, serverId: undefined, language: '', publicLanguage: '' };
  yield (await service.runAs(caller, (action) => eraseAllIfAsked(action, id))).changed;
  for (const strays of personalData(service.tables).flatMap((part) => part.strays ?? [])) {
    const { table } = strays;
    const prefix = keyOf(table, '');
    for (const recordId of [...keys].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))) {
      const { changed } = await service.runAs(caller, async (action) => {
        action.transaction.scrubAfterCommit();
        const isReadable = await unlessDamaged(
          action,
          action.transaction.get(table, recordId).then(() => true),
        );
        if (isReadable) await strays.erase(action, recordId, service.store);
        else if (strays.eraseDamaged) await strays.eraseDamaged(action, recordId, service.store);
        else action.transaction.delete(table, recordId);
      });
      yield changed;
    }
  }
}

async function eraseAllIfAsked(action: PlayerAction, id: string): Promise<void> {
  const check = await unlessDamaged(action, action.transaction.get(erasureChecks, id));
  if (!check?.erasesAll) return;
  await eraseIndexed(action);
  action.transaction.scrubAfterCommit();
  action.transaction.set(erasureChecks, id, { ...check, erasesAll: false });
}

/** An early scan does not stand in for the routine one, and none does for an erasure that came after it began. */
async function closeCheck(action: Action, id: string, { dueAt }: ErasureCheck, startedAt: number): Promise<void> {
  const { transaction } = action;
  const check = await unlessDamaged(action, transaction.get(erasureChecks, id));
  if (check && check.dueAt !== dueAt) return;
  const routineAt = routineCheckAt((await unlessDamaged(action, transaction.get(erasures, id)))?.at ?? 0);
  if (check && startedAt < routineAt) transaction.set(erasureChecks, id, { dueAt: routineAt, erasesAll: false });
  else transaction.delete(erasureChecks, id);
}

async function postpone({ transaction, now }: Action, id: string): Promise<void> {
  const check = await transaction.get(erasureChecks, id);
  if (check) transaction.set(erasureChecks, id, { ...check, dueAt: now + RETRY_AFTER_MS });
}
