import { LRUCache } from 'lru-cache';
import type { Pack } from '../../../engine/rules.js';
import type { Action, Service } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import type { Search } from '../../../game/core/searches.js';
import { dayOf, days } from '../../../model/days.js';
import { DAYS_KEPT } from '../../../model/game.js';
import type { Puzzle } from '../ai/puzzle.js';
import { dailyPuzzles, type SetPuzzle } from '../store/tables.js';

const PUZZLES_CACHED = 16;

const searches = new WeakMap<Pack, LRUCache<string, Promise<Puzzle | undefined>>>();

/** Everyone who asks for a date shares one search. */
function searchFor(search: Search, pack: Pack, date: string): Promise<Puzzle | undefined> {
  const cache = searches.get(pack) ?? new LRUCache({ max: PUZZLES_CACHED });
  searches.set(pack, cache);
  const puzzle = cache.get(date) ?? search('daily/puzzle', pack, date);
  cache.set(date, puzzle);
  puzzle.catch(() => cache.delete(date));
  return puzzle;
}

/** Today's is stored when it is first opened, so that a change of pack cannot swap it. */
export async function puzzleOn(action: Action, date: string): Promise<SetPuzzle | undefined> {
  const read = await unlessDamaged(
    action,
    action.unlocked.get(dailyPuzzles, date).then((found) => ({ found })),
  );
  if (read?.found) return read.found;
  const made = action.offload(searchFor, action.pack, date);
  if (!read || !made || date !== dayOf(action.now)) return made;
  const stored = await action.transaction.get(dailyPuzzles, date);
  if (!stored) action.transaction.set(dailyPuzzles, date, made);
  return stored ?? made;
}

/** An older day's puzzle is made again from its date. */
export async function sweepPuzzles(service: Service): Promise<void> {
  const oldest = dayOf(service.clock() - days(DAYS_KEPT));
  for await (const date of service.store.ids(dailyPuzzles)) {
    if (date < oldest) await service.run(async ({ transaction }) => transaction.delete(dailyPuzzles, date));
  }
}
