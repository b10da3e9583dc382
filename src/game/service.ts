import { randomBytes } from 'node:crypto';
import type { Pack } from '../engine/rules.js';
import type { Reader, Store, Transaction } from '../store/store.js';
import type { Game } from '../store/tables/game.js';

export interface Member {
  id: string;
  name: string;
}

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
  /** When this process came up, or its latest outage ended. Nobody could act on a deadline that passed just before. */
  upSince: number;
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
  readonly #options: ServiceOptions;
  #upSince: number;
  #cutOff = false;

  constructor(options: ServiceOptions) {
    this.store = options.store;
    this.pack = options.pack;
    this.clock = options.clock ?? Date.now;
    this.report = options.report;
    this.#upSince = this.clock();
    this.#options = options;
  }

  /** No turn runs out while players cannot be heard. */
  setCutOff(cutOff: boolean): void {
    this.#cutOff = cutOff;
    this.noteOutage();
  }

  /** Players could not act just now, so a turn that has run out is given again. */
  noteOutage(): void {
    this.#upSince = this.clock();
  }

  run<R>(operation: (action: Action) => Promise<R>): Promise<Committed<R>> {
    const { pack, turnSeconds, challengeSeconds, report, newSeed = secretSeed } = this.#options;
    return this.store.transact(async (transaction) => {
      const changed = new Map<string, Game>();
      const now = this.clock();
      const value = await operation({
        transaction,
        unlocked: this.store,
        now,
        upSince: this.#cutOff ? now : this.#upSince,
        changed,
        pack,
        turnSeconds,
        challengeSeconds,
        report,
        newSeed,
      });
      return { value, changed: [...changed.values()] };
    });
  }

  runAs<R>(caller: Caller, operation: (action: PlayerAction) => Promise<R>): Promise<Committed<R>> {
    return this.run((action) => operation({ ...action, ...caller }));
  }
}

function secretSeed(): string {
  return randomBytes(12).toString('hex');
}
