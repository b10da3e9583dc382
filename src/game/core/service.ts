import { randomBytes } from 'node:crypto';
import { SearchQueue, SearchRefusedError } from '../../ai/search-queue.js';
import { MODES } from '../../cli/modes.js';
import type { Pack } from '../../engine/rules.js';
import type { Contact } from '../../model/deadline.js';
import type { Game } from '../../model/game.js';
import type { OutboxQueue } from '../../model/outbox.js';
import type { Member } from '../../model/seat.js';
import { StoreUnavailableError } from '../../store/errors.js';
import type { Reader, Store, Transaction } from '../../store/store.js';
import { type BoardUpdate, BoardUpdater } from '../ladders/board-updater.js';
import { LISTENERS } from '../listeners.js';
import { Outbox } from '../outbox/queues.js';
import { Availability } from './availability.js';
import type { Modes } from './mode.js';
import { Refusal } from './refusal.js';
import { type Search, type Searches, withSearches } from './searches.js';
import type { Listener } from './settle.js';

export interface ServiceOptions {
  store: Store;
  pack: Pack;
  turnSeconds: number;
  challengeSeconds: number;
  /** Hears of a stored value that could not be read and was stepped around. */
  report: (error: Error) => void;
  clock?: () => number;
  newSeed?: () => string;
}

/** One transaction, and all that an operation may use during it. */
export interface Action extends Omit<ServiceOptions, 'store' | 'clock'>, Searches {
  transaction: Transaction;
  /** Reads without locking, for what a whole server shares and this action does not change. */
  unlocked: Reader;
  now: number;
  contactWith: (serverId: string | undefined) => Contact | undefined;
  /** Gives the same seeds each time that an operation is run again. */
  newSeed: () => string;
  /** The two tables come by way of the action, since their rows import the code that calls them. */
  modes: Modes;
  listeners: readonly Listener[];
  /** Games whose messages are now out of date. */
  changed: Map<string, Game>;
  /** The other clocks that this action has set or moved. */
  watched: Map<string, string | undefined>;
  /** Those whose places on a ladder are to be brought up to date after the commit. */
  boardUpdates: BoardUpdate[];
  boardUpdater: BoardUpdater;
  /** For whatever is to be sent with no click behind it. */
  outbox: Outbox;
}

/** Who is acting, and in which server (none in a DM). */
export interface Caller {
  member: Member;
  serverId: string | undefined;
  /** Of a game that they start for themselves alone, and of one that they start in public. */
  language: string;
  publicLanguage: string;
}

export type PlayerAction = Action & Caller;

export interface Committed<R> {
  value: R;
  changed: Game[];
}

/** Runs the operations of `src/game`: one action, one commit. An operation that throws changes nothing. */
export class GameService {
  readonly store: Store;
  readonly pack: Pack;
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
      contactWith: (serverId) => this.availability.contactWith(serverId),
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
      modes: MODES,
      listeners: LISTENERS,
      search: searches.search,
      offload: searches.offload,
    };
  }
}

function secretSeed(): string {
  return randomBytes(12).toString('hex');
}
