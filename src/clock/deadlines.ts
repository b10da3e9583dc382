import type { Logger } from 'pino';
import type { Hooks } from '../game/core/action.js';
import { checkClock, sweepOldGames, timedRecords } from '../game/core/housekeeping.js';
import { sweepPersonalData } from '../game/players/sweep.js';
import { type Route, routeOf } from '../model/deadline.js';
import type { Game } from '../model/game.js';
import { StoreUnavailableError } from '../store/errors.js';
import { migrateTimers } from '../store/tables/timers.js';
import { type AlarmOptions, Alarms } from './alarms.js';

const PATROL_EVERY_MS = 60_000;
const RETRY_AFTER_MS = 5_000;

export interface DeadlineOptions extends AlarmOptions {
  messages: { redraw(game: Game): Promise<unknown>; canRedraw(game: Game): boolean };
  log: Logger;
}

/** Makes deadlines prompt, and sweeps old games. Nothing depends on it: any action enforces the deadlines it meets. */
export class Deadlines {
  readonly #options: DeadlineOptions;
  readonly #alarms: Alarms;
  #nextPatrol: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(options: DeadlineOptions) {
    this.#options = options;
    this.#alarms = new Alarms(options);
    options.service.onWatch = (id, route) => this.#checkAt(id, route, 0);
  }

  get watched(): number {
    return this.#alarms.size;
  }

  get nextAt(): number {
    return this.#alarms.nextAt;
  }

  watch({ id, serverId, outside, deadline }: Game): void {
    this.#checkAt(id, routeOf({ serverId, shard: outside?.shard }), deadline);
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

  /** Starts what timers would have by now, had the clock not been moved on. */
  catchUp(): void {
    this.#options.work.run(() => this.#patrol().finally(() => this.#alarms.ringDue()));
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#nextPatrol);
    this.#alarms.stop();
  }

  #checkAt(id: string, route: Route, at: number | undefined): void {
    this.#alarms.set(id, at === undefined ? undefined : { at, route }, () => this.#check(id, route));
  }

  async #check(id: string, route: Route): Promise<void> {
    const { service, messages, log } = this.#options;
    try {
      const { value: due, changed } = await service.run((action) =>
        checkClock(action, id, (game) => messages.canRedraw(game)),
      );
      if (due !== undefined) this.#checkAt(id, route, due);
      for (const game of changed) await messages.redraw(game);
    } catch (error) {
      log.warn({ err: error, game: id }, 'A deadline could not be checked');
      if (error instanceof StoreUnavailableError) this.#checkAt(id, route, service.clock() + RETRY_AFTER_MS);
    }
  }

  async #patrol(): Promise<void> {
    const { service, isOurs, log } = this.#options;
    const report = (error: unknown): void => log.error({ err: error }, 'Housekeeping stepped over a record');
    await migrateTimers(service.store).catch(report);
    for await (const { id, route } of timedRecords(service, isOurs, report)) {
      if (this.#stopped) return;
      if (!this.#alarms.has(id)) await this.#check(id, route);
    }
    // DMs belong to shard 0, so exactly one process sweeps.
    if (!isOurs(undefined)) return;
    for (const mode of Object.values<Hooks>(service.tables.modes)) await mode.upkeep?.(service).catch(report);
    for await (const changed of sweepPersonalData(service, report)) {
      for (const game of changed) await this.#options.messages.redraw(game);
      if (this.#stopped) return;
    }
    for await (const id of sweepOldGames(service, report)) {
      log.debug({ game: id }, 'Swept an old game');
      if (this.#stopped) return;
    }
  }
}
