import type { Logger } from 'pino';
import type { GameService } from '../game/core/service.js';
import type { LastAlive, Route } from '../model/deadline.js';
import { lastAliveRecords } from '../store/tables/liveness.js';
import { LONGEST_BLIP_MS, watchHostClock } from './host-clock.js';

const TICK_MS = 1_000;
/** A tick, less a timer's jitter. However many deadlines fall due, Discord is asked nothing more often than this. */
const LEAST_PROBE_GAP_MS = 900;
/** The API is checked every twentieth of the time left to the nearest deadline, within these bounds. */
const CHECK_GAP = { share: 0.05, leastMs: 2_000, mostMs: 30_000 };
const LEAST_SAVE_GAP_MS = 3_000;
/** No check can try an answer, so one that failed is believed for this long, unless another gets through. */
const FAILED_ANSWER_MS = 60_000;

/** The questions that can be put to Discord. */
export interface Probes {
  shardOf(route: Route): number;
  /** Resolves to whether the API answered a request properly and in time. */
  isApiServing(): Promise<boolean>;
  /** Its acknowledgement comes back through `Liveness.hear`. */
  sendHeartbeat(shard: number): void;
}

export interface LivenessOptions {
  probes: Probes;
  service: GameService;
  work: { run(task: () => Promise<void>): void };
  log: Logger;
}

/** One shard's connection. */
interface Link {
  heardAt: number;
  probedAt: number;
  /** Since when something has been expected from Discord. */
  awaitedSince?: number;
  /** Oldest first. */
  waiting: { since: number; resume: () => void }[];
}

/**
 * Gathers the evidence that players could act, and gives it to the service's `Availability`. A click needs both the
 * gateway, which brings it, and the API, which takes the answer. Either can fail alone: Discord acknowledges heartbeats
 * through an outage of its API. Times here are by the steady clock.
 */
export class Liveness {
  /** When each running deadline ends. With none, nothing is checked or stored. */
  readonly running = new Map<string, number>();
  /** Called once the host has been frozen or suspended, or its clock has stepped. */
  onClockAmiss = (): void => {};
  readonly #options: LivenessOptions;
  readonly #links = new Map<number, Link>();
  readonly #timeLost = watchHostClock();
  readonly #lastAlive = new Map<number, LastAlive>();
  readonly #api = { isDown: false, isBeingChecked: false, checkedAt: 0, passedAt: 0, servedAt: -Infinity };
  #session: { shardCount: number; ticker: NodeJS.Timeout } | undefined;
  #savedAt = -Infinity;
  #answerFailedAt = -Infinity;
  #isCheckFailing = false;

  constructor(options: LivenessOptions) {
    this.#options = options;
    options.service.availability.requireEvidence((route) => options.probes.shardOf(route));
  }

  /** Call before logging in. A record that cannot be read only makes the restart count as longer. */
  async load(): Promise<void> {
    const { service, log } = this.#options;
    try {
      for await (const shard of service.store.ids(lastAliveRecords)) {
        const record = await service.store.get(lastAliveRecords, shard);
        if (record) this.#lastAlive.set(Number(shard), record);
      }
    } catch (error) {
      log.warn({ err: error }, 'Could not read when the bot was last alive, so running deadlines start again');
    }
  }

  /** Call once every shard has logged in, which ends the outage that began when each was last alive. */
  start(shards: Iterable<number>, shardCount: number): void {
    for (const shard of shards) {
      const last = this.#lastAlive.get(shard);
      // Under another count, this number stood for other servers.
      this.#options.service.availability.noteRestart(shard, last?.shardCount === shardCount ? last : undefined);
    }
    this.#api.checkedAt = this.#api.passedAt = performance.now();
    this.#session = { shardCount, ticker: setInterval(() => this.#tick(), TICK_MS).unref() };
    this.#noteServed();
  }

  stop(): void {
    this.#checkHost();
    this.#save();
    clearInterval(this.#session?.ticker);
    this.#session = undefined;
  }

  /** For anything that arrives on a shard. */
  hear(shard: number): void {
    const { availability } = this.#options.service;
    // What was queued during a freeze may be read before the next tick.
    this.#checkHost();
    const [link, now] = [this.#link(shard), performance.now()];
    if (now - (link.awaitedSince ?? now) > LONGEST_BLIP_MS)
      availability.noteOutage(Math.round(now - link.heardAt), shard);
    availability.noteHeard(shard);
    link.heardAt = now;
    link.awaitedSince = undefined;
    this.#release(link);
  }

  /** A click reaches Discord through its API, so it is evidence too, unless the bot's own checks are failing. */
  hearClick(): void {
    if (this.#session && !this.#api.isDown) this.#noteServed();
  }

  /** Answers to clicks can fail while the rest of the API serves, and players then cannot see their game. */
  noteAnswer(outcome: 'delivered' | 'failed'): void {
    this.#answerFailedAt = outcome === 'failed' ? performance.now() : -Infinity;
    if (outcome === 'failed') this.#noteHealth(false);
  }

  noteDisconnected(shard: number): void {
    this.#link(shard).awaitedSince = -Infinity;
  }

  /** Calls back once a server's players are known to have been able to act at `at` or later, by the game's clock. */
  whenReachable(route: Route, at: number, resume: () => void): void {
    const { service, probes } = this.#options;
    if (at <= (service.availability.contactWith(route)?.heardAt ?? -Infinity)) return resume();
    const shard = probes.shardOf(route);
    this.#link(shard).waiting.push({ since: performance.now(), resume });
    this.#askAbout(shard);
  }

  #tick(): void {
    this.#checkHost();
    for (const shard of this.#links.keys()) this.#askAbout(shard);
    const { share, leastMs, mostMs } = CHECK_GAP;
    if (this.#api.isDown) return this.#checkApi(leastMs);
    if (this.running.size === 0) return;
    let nearest = Infinity;
    for (const endsAt of this.running.values()) nearest = Math.min(nearest, endsAt);
    this.#checkApi(Math.min(mostMs, Math.max(leastMs, (nearest - performance.now()) * share)));
  }

  /** Seeks whichever evidence a shard's waiting alarms lack. */
  #askAbout(shard: number): void {
    const [link, now] = [this.#link(shard), performance.now()];
    const since = link.waiting.at(-1)?.since;
    if (since === undefined) return;
    if (this.#api.servedAt < since) this.#checkApi(LEAST_PROBE_GAP_MS);
    if (link.heardAt >= since || link.awaitedSince !== undefined || now - link.probedAt < LEAST_PROBE_GAP_MS) return;
    // Otherwise a quiet shard is heard from only every 40 seconds or so, and the deadline would wait as long.
    link.awaitedSince = link.probedAt = now;
    this.#options.probes.sendHeartbeat(shard);
  }

  #checkApi(leastGapMs: number): void {
    const [api, now] = [this.#api, performance.now()];
    if (!this.#session || api.isBeingChecked || now - api.checkedAt < leastGapMs) return;
    api.isBeingChecked = true;
    api.checkedAt = now;
    void this.#options.probes.isApiServing().then((isServing) => {
      api.isBeingChecked = false;
      // An outage that the check can see explains the answers that failed in it, and ends when the check passes.
      if (this.#isCheckFailing) this.#answerFailedAt = -Infinity;
      this.#isCheckFailing = !isServing;
      this.#noteHealth(isServing && performance.now() - this.#answerFailedAt > FAILED_ANSWER_MS);
    });
  }

  #noteHealth(isServing: boolean): void {
    const [api, now, { service, log }] = [this.#api, performance.now(), this.#options];
    const wasDown = api.isDown;
    api.isDown = !isServing;
    if (!this.#session) return;
    if (api.isDown !== wasDown)
      log.info(isServing ? "Discord's API is answering again" : "Discord's API is not answering, so deadlines wait");
    if (!isServing) return;
    this.#checkHost();
    if (wasDown) service.availability.noteOutage(Math.round(now - api.passedAt));
    api.passedAt = now;
    if (now - this.#savedAt >= LEAST_SAVE_GAP_MS) this.#save();
    this.#noteServed();
  }

  #noteServed(): void {
    this.#api.servedAt = performance.now();
    this.#options.service.availability.noteServed();
    for (const link of this.#links.values()) this.#release(link);
  }

  #release(link: Link): void {
    const reachedAt = Math.min(link.heardAt, this.#api.servedAt);
    const firstLeft = link.waiting.findIndex(({ since }) => since > reachedAt);
    for (const { resume } of link.waiting.splice(0, firstLeft < 0 ? Infinity : firstLeft)) resume();
  }

  /** A shard that is in doubt keeps its older record, so that a restart takes in the outage that is under way. */
  #save(): void {
    const { service, work, log } = this.#options;
    if (!this.#session || this.#api.isDown || this.running.size === 0) return;
    const [now, at, { shardCount }] = [performance.now(), service.clock(), this.#session];
    this.#savedAt = now;
    const alive = [...this.#links].filter(([, { awaitedSince = now }]) => now - awaitedSince <= LONGEST_BLIP_MS);
    work.run(async () => {
      await service
        .run(async ({ transaction }) => {
          for (const [shard] of alive) {
            const outages = service.availability.outagesOf(shard);
            transaction.set(lastAliveRecords, String(shard), { at, shardCount, outages });
          }
        })
        .catch((err: unknown) => log.warn({ err }, 'Could not store that the bot is alive'));
    });
  }

  #checkHost(): void {
    const lost = this.#timeLost();
    if (lost === undefined) return;
    this.#options.service.availability.noteOutage(lost);
    this.onClockAmiss();
  }

  #link(shard: number): Link {
    const link = this.#links.get(shard) ?? { heardAt: performance.now(), probedAt: -Infinity, waiting: [] };
    this.#links.set(shard, link);
    return link;
  }
}
