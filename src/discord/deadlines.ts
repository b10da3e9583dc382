import type { Logger } from 'pino';
import { checkClock, sweepOldGames, timedGameIds } from '../game/core/housekeeping.js';
import type { GameService } from '../game/core/service.js';
import type { Game } from '../model/game.js';
import { StoreUnavailableError } from '../store/errors.js';
import type { GameMessages } from './game-messages.js';
import type { WorkInFlight } from './work-in-flight.js';

const PATROL_EVERY_MS = 60_000;
const RETRY_AFTER_MS = 5_000;

export interface DeadlineOptions {
  service: GameService;
  messages: GameMessages;
  work: WorkInFlight;
  log: Logger;
  isOurs: (serverId: string | undefined) => boolean;
}

/** Makes deadlines prompt, and sweeps old games. Nothing depends on it: any action enforces the deadlines it meets. */
export class Deadlines {
  readonly #options: DeadlineOptions;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #nextPatrol: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(options: DeadlineOptions) {
    this.#options = options;
    options.service.onWatch = (id) => this.#checkIn(id, 0);
  }

  get watched(): number {
    return this.#timers.size;
  }

  watch({ id, deadline }: Game): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    if (deadline !== undefined) this.#checkIn(id, deadline - this.#options.service.clock());
  }

  /** Picks up the games of an earlier process now, and goes round again every minute. */
  start(): void {
    this.#options.work.run(async () => {
      try {
        await this.#patrol();
      } finally {
        if (!this.#stopped) this.#nextPatrol = setTimeout(() => this.start(), PATROL_EVERY_MS);
      }
    });
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#nextPatrol);
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #checkIn(id: string, delay: number): void {
    if (this.#stopped) return;
    clearTimeout(this.#timers.get(id));
    this.#timers.set(
      id,
      setTimeout(() => this.#options.work.run(() => this.#check(id)), Math.max(0, delay)),
    );
  }

  async #check(id: string): Promise<void> {
    const { service, messages, log } = this.#options;
    this.#timers.delete(id);
    try {
      const { value: due, changed } = await service.run((action) => checkClock(action, id));
      if (due !== undefined) this.#checkIn(id, due - service.clock());
      for (const game of changed) await messages.redraw(game);
    } catch (error) {
      log.warn({ err: error, game: id }, 'A deadline could not be checked');
      if (error instanceof StoreUnavailableError) this.#checkIn(id, RETRY_AFTER_MS);
    }
  }

  async #patrol(): Promise<void> {
    const { service, isOurs, log } = this.#options;
    const report = (error: unknown): void => log.error({ err: error }, 'Housekeeping stepped over a record');
    for await (const id of timedGameIds(service, isOurs, report)) {
      if (this.#stopped) return;
      if (!this.#timers.has(id)) await this.#check(id);
    }
    // DMs belong to shard 0, so exactly one process sweeps.
    if (!isOurs(undefined)) return;
    for await (const id of sweepOldGames(service, report)) {
      log.debug({ game: id }, 'Swept an old game');
      if (this.#stopped) return;
    }
  }
}
