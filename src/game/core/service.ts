import { randomBytes } from 'node:crypto';
import type { Pack } from '../../engine/rules.js';
import type { Game } from '../../model/game.js';
import type { Member } from '../../model/seat.js';
import { StoreUnavailableError } from '../../store/errors.js';
import type { Reader, Store, Transaction } from '../../store/store.js';
import { Outages } from './outages.js';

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
export interface Action extends Omit<ServiceOptions, 'store' | 'clock'> {
  transaction: Transaction;
  /** Reads without locking, for what a whole server shares and this action does not change. */
  unlocked: Reader;
  now: number;
  outageEnds: readonly number[];
  newSeed: () => string;
  /** Games whose messages are now out of date. */
  changed: Map<string, Game>;
}

/** Who is acting, and in which server (none in a DM). */
export interface Caller {
  member: Member;
  serverId: string | undefined;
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
  readonly outages: Outages;
  readonly #options: ServiceOptions;

  constructor(options: ServiceOptions) {
    this.store = options.store;
    this.pack = options.pack;
    this.clock = options.clock ?? Date.now;
    this.report = options.report;
    this.outages = new Outages(this.clock);
    this.#options = options;
  }

  run<R>(operation: (action: Action) => Promise<R>): Promise<Committed<R>> {
    const { pack, turnSeconds, challengeSeconds, report, newSeed = secretSeed } = this.#options;
    const committed = this.store.transact(async (transaction) => {
      const changed = new Map<string, Game>();
      const now = this.clock();
      const value = await operation({
        transaction,
        unlocked: this.store,
        now,
        outageEnds: this.outages.endsAt(now),
        changed,
        pack,
        turnSeconds,
        challengeSeconds,
        report,
        newSeed,
      });
      return { value, changed: [...changed.values()] };
    });
    return committed.catch((error: unknown) => {
      if (error instanceof StoreUnavailableError) this.outages.noteFailure();
      throw error;
    });
  }

  runAs<R>(caller: Caller, operation: (action: PlayerAction) => Promise<R>): Promise<Committed<R>> {
    return this.run((action) => operation({ ...action, ...caller }));
  }
}

function secretSeed(): string {
  return randomBytes(12).toString('hex');
}
