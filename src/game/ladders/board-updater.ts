import { StoreUnavailableError } from '../../store/errors.js';
import { boardUpdateMarks } from '../../store/tables/ladder.js';
import type { BoardUpdate, Service } from '../core/action.js';
import { updateBoards } from './board-updates.js';

const MEMBERS_A_COMMIT = 25;
/** Leaves most of PostgreSQL's pool to players. */
const SERVERS_AT_ONCE = 3;
/** A reader waits no longer than this for a ladder that never goes quiet. */
const COMMITS_AWAITED = 4;
const RESUME_EVERY_MS = 60_000;

/** Updates members' places just after the commits that marked them: a batch at a time for each server, and servers by turns. */
export class BoardUpdater {
  readonly #service: Service;
  readonly #waiting = new Map<string, Set<string>>();
  readonly #running = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(service: Service) {
    this.#service = service;
  }

  add(wanted: readonly BoardUpdate[]): void {
    if (this.#stopped || wanted.length === 0) return;
    for (const { serverId, userId } of wanted) {
      this.#waiting.set(serverId, (this.#waiting.get(serverId) ?? new Set<string>()).add(userId));
    }
    this.#fill();
  }

  /** Puts a server first, so that a player finds their own result on its ladder. Hold no lock while waiting. */
  async catchUp(serverId: string): Promise<void> {
    for (let commits = 0; commits < COMMITS_AWAITED; commits++) {
      if (this.#running.has(serverId)) await this.#running.get(serverId);
      else if (this.#waiting.has(serverId)) await this.#begin(serverId);
    }
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  /** Takes up the marks that a crash or a failed commit has left, now and every minute. */
  async start(): Promise<void> {
    this.#timer = setInterval(() => void this.#resume(), RESUME_EVERY_MS).unref();
    await this.#resume();
  }

  /** Whoever is still waiting keeps their mark, for the next start. */
  stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    this.#waiting.clear();
    return this.idle();
  }

  async #resume(): Promise<void> {
    const { store } = this.#service;
    try {
      for await (const userId of store.ids(boardUpdateMarks)) {
        const serverIds = await store.get(boardUpdateMarks, userId).catch(this.#report);
        this.add((serverIds ?? []).map((serverId) => ({ serverId, userId })));
      }
    } catch (error) {
      this.#report(error);
    }
  }

  #fill(): void {
    for (const serverId of this.#waiting.keys()) {
      if (this.#running.size >= SERVERS_AT_ONCE) return;
      if (!this.#running.has(serverId)) void this.#begin(serverId);
    }
  }

  #begin(serverId: string): Promise<void> {
    const userIds = [...this.#waiting.get(serverId)!];
    const rest = userIds.splice(MEMBERS_A_COMMIT);
    this.#waiting.delete(serverId);
    if (rest.length > 0) this.#waiting.set(serverId, new Set(rest));
    const running = this.#service
      .run((action) => updateBoards(action, serverId, userIds))
      .catch(this.#report)
      .then(() => {
        this.#running.delete(serverId);
        this.#fill();
      });
    this.#running.set(serverId, running);
    return running;
  }

  /** An outage is no fault of the ladders, and their marks outlast it. */
  readonly #report = (error: unknown): undefined => {
    if (!(error instanceof StoreUnavailableError)) this.#service.report(error as Error);
  };
}
