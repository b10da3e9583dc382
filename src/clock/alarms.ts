import type { Client } from 'discord.js';
import type { GameService } from '../game/core/service.js';
import type { Deadline } from '../model/deadline.js';
import { Liveness, type Running } from './liveness.js';
import type { WorkInFlight } from '../discord/work-in-flight.js';

/** A clock that has just been set back makes a wait too long. An alarm that rings early is simply set again. */
const LONGEST_WAIT_MS = 300_000;

type Due = Pick<Deadline, 'at' | 'serverId'>;

export interface AlarmOptions {
  client: Client;
  service: GameService;
  work: WorkInFlight;
  isOurs: (serverId: string | undefined) => boolean;
}

/** Timers for deadlines of any kind. One rings once its time has come and its server's shard has been heard from since. */
export class Alarms {
  readonly #options: AlarmOptions;
  readonly #liveness: Liveness;
  readonly #timers = new Map<string, Running & { timer: NodeJS.Timeout }>();
  #stopped = false;

  constructor(options: AlarmOptions) {
    this.#options = options;
    this.#liveness = new Liveness(options.client, options.service.availability, this.#timers);
  }

  get size(): number {
    return this.#timers.size;
  }

  has(key: string): boolean {
    return this.#timers.has(key);
  }

  /** Replaces the alarm under a key, or clears it when nothing is due. Another process's server is left to that process. */
  set(key: string, due: Due | undefined, ring: () => Promise<void>): void {
    const { service, work, isOurs } = this.#options;
    clearTimeout(this.#timers.get(key)?.timer);
    this.#timers.delete(key);
    if (!due || this.#stopped || !isOurs(due.serverId)) return;
    const ringIfStillSet = (): void => {
      if (this.#timers.get(key)?.timer !== timer) return;
      this.#timers.delete(key);
      work.run(ring);
    };
    const left = Math.max(0, due.at - service.clock());
    const wait = Math.min(left, LONGEST_WAIT_MS);
    const timer = setTimeout(() => this.#liveness.whenHeard(due.serverId, ringIfStillSet), wait);
    this.#timers.set(key, { timer, serverId: due.serverId, endsAt: performance.now() + left });
  }

  stop(): void {
    this.#stopped = true;
    this.#liveness.stop();
    for (const { timer } of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }
}
