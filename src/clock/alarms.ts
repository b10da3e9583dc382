import type { GameService } from '../game/core/service.js';
import type { Route } from '../model/deadline.js';
import type { Liveness, LivenessOptions } from './liveness.js';

/** A clock that has just been set back makes a wait too long. An alarm that rings early is simply set again. */
const LONGEST_WAIT_MS = 300_000;

interface Due {
  at: number;
  route: Route;
}

interface Alarm {
  timer: NodeJS.Timeout;
  at: number;
  ring: () => void;
  setAgain: () => void;
}

export interface AlarmOptions {
  liveness: Liveness;
  service: GameService;
  work: LivenessOptions['work'];
  isOurs: (route: Route) => boolean;
}

/** Timers for deadlines of any kind. One that is due rings once there is evidence that its players could act. */
export class Alarms {
  readonly #options: AlarmOptions;
  readonly #timers = new Map<string, Alarm>();
  #stopped = false;

  constructor(options: AlarmOptions) {
    this.#options = options;
    options.liveness.onClockAmiss = () => this.#bringForward();
  }

  get size(): number {
    return this.#timers.size;
  }

  get nextAt(): number {
    return [...this.#timers.values()].reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
  }

  has(key: string): boolean {
    return this.#timers.has(key);
  }

  /** Replaces the alarm under a key, or clears it when nothing is due. Another process's server is left to that process. */
  set(key: string, due: Due | undefined, ring: () => Promise<void>): void {
    const { liveness, service, work, isOurs } = this.#options;
    this.#clear(key);
    if (!due || this.#stopped || !isOurs(due.route)) return;
    const ringIfStillSet = (): void => {
      if (this.#timers.get(key)?.timer !== timer) return;
      this.#clear(key);
      work.run(ring);
    };
    const left = Math.max(0, due.at - service.clock());
    const timer = setTimeout(
      () => (due.at > service.clock() ? ringIfStillSet() : liveness.whenReachable(due.route, due.at, ringIfStillSet)),
      Math.min(left, LONGEST_WAIT_MS),
    );
    this.#timers.set(key, { timer, at: due.at, ring: ringIfStillSet, setAgain: () => this.set(key, due, ring) });
    liveness.running.set(key, performance.now() + left);
  }

  /** For a clock that was moved on, which timers know nothing of. */
  ringDue(): void {
    const now = this.#options.service.clock();
    for (const { ring } of [...this.#timers.values()].filter(({ at }) => at <= now)) ring();
  }

  stop(): void {
    this.#stopped = true;
    for (const key of this.#timers.keys()) this.#clear(key);
  }

  /** A timer knows nothing of a suspended host or a stepped clock, and would ring minutes late. */
  #bringForward(): void {
    const { liveness, service } = this.#options;
    const offset = performance.now() - service.clock();
    // After a step back the old timer is the sooner, and its check puts the deadline right.
    const late = [...this.#timers].filter(([key, { at }]) => at + offset < liveness.running.get(key)!);
    for (const [, { setAgain }] of late) setAgain();
  }

  #clear(key: string): void {
    clearTimeout(this.#timers.get(key)?.timer);
    this.#timers.delete(key);
    this.#options.liveness.running.delete(key);
  }
}
