import { randomBytes } from 'node:crypto';
import { SearchQueue, SearchRefusedError } from '../../ai/search-queue.js';
import type { Pack } from '../../engine/rules.js';
import type { OutboxQueue } from '../../model/outbox.js';
import { StoreUnavailableError } from '../../store/errors.js';
import type { Store, Transaction } from '../../store/store.js';
import { BoardUpdater } from '../ladders/board-updater.js';
import { Outbox } from '../outbox/queues.js';
import type { Action, Caller, Committed, PlayerAction, Service, ServiceOptions, Tables } from './action.js';
import { Availability } from './availability.js';
import { Refusal } from './refusal.js';
import { type Search, type Searches, withSearches } from './searches.js';

/** Runs the operations of `src/game`: one action, one commit. An operation that throws changes nothing. */
export class GameService implements Service {
  readonly store: Store;
  readonly pack: Pack;
  readonly tables: Tables;
  readonly clock: () => number;
  readonly report: ServiceOptions['report'];
  readonly availability: Availability;
  /** Hears, after its commit, of each clock given to `watchClock`. */
  onWatch: ((id: string, serverId: string | undefined) => void) | undefined;
  /** Hears, after its commit, of each outbox queue that has grown. */
  onOutbox: ((id: string, queue: OutboxQueue) => void) | undefined;
  readonly boardUpdater = new BoardUpdater(this);
  readonly searches = new SearchQueue();
  readonly #options: ServiceOptions;

  constructor(options: ServiceOptions) {
    this.store = options.store;
    this.pack = options.pack;
    this.tables = options.tables;
    this.clock = options.clock ?? Date.now;
    this.report = options.report;
    this.availability = new Availability(this.clock);
    this.#options = options;
  }

  run<R>(operation: (action: Action) => Promise<R>): Promise<Committed<R>> {
    return this.#commit(operation);
  }

  runAs<R>(caller: Caller, operation: (action: PlayerAction) => Promise<R>): Promise<Committed<R>> {
    return this.#commit((action) => operation(Object.assign(action, caller)), caller);
  }

  async #commit<R>(operation: (action: Action) => Promise<R>, caller?: Caller): Promise<Committed<R>> {
    const seeds: string[] = [];
    const search: Search = (name, ...values) => this.searches.run(caller?.member.id, name, values);
    try {
      const { value, action } = await withSearches(search, (searches) =>
        this.store.transact(async (transaction) => {
          const action = this.#actionOf(transaction, searches, seeds);
          const value = await operation(action);
          await action.outbox.flush();
          return { value, action };
        }, caller?.serverId),
      );
      this.boardUpdater.add(action.boardUpdates);
      for (const [id, serverId] of action.watched) this.onWatch?.(id, serverId);
      for (const [id, queue] of action.outbox.grown) this.onOutbox?.(id, queue);
      return { value, changed: [...action.changed.values()] };
    } catch (error) {
      if (error instanceof SearchRefusedError) throw new Refusal(error.why === 'full' ? 'searches-full' : 'restarting');
      if (error instanceof StoreUnavailableError) this.availability.noteOutage(0);
      throw error;
    }
  }

  #actionOf(transaction: Transaction, searches: Searches, seeds: string[]): Action {
    const { pack, turnSeconds, challengeSeconds, report, newSeed = secretSeed } = this.#options;
    const now = this.clock();
    let drawn = 0;
    return {
      transaction,
      unlocked: this.store,
      now,
      contactWith: (route) => this.availability.contactWith(route),
      changed: new Map(),
      watched: new Map(),
      boardUpdates: [],
      boardUpdater: this.boardUpdater,
      outbox: new Outbox(transaction, report),
      pack,
      turnSeconds,
      challengeSeconds,
      report,
      newSeed: () => (seeds[drawn++] ??= newSeed()),
      modes: this.tables.modes,
      listeners: this.tables.listeners,
      ladders: this.tables.ladders,
      search: searches.search,
      offload: searches.offload,
    };
  }
}

function secretSeed(): string {
  return randomBytes(12).toString('hex');
}
