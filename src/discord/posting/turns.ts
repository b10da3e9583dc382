import { PRIORITIES, type Priority } from '../../model/outbox.js';

export interface Turn {
  queueId: string;
  serverId: string;
  priority: Priority;
}

/** Decides which queue sends next: higher priorities first, servers in rotation, and one item at a time for each. */
export class Turns {
  /** For each priority, the waiting servers in order, each with its waiting queues in order. */
  readonly #waiting: Record<Priority, Map<string, Set<string>>> = { high: new Map(), low: new Map() };
  readonly #sending = new Set<string>();

  get underWay(): number {
    return this.#sending.size;
  }

  add({ queueId, serverId, priority }: Turn): void {
    const servers = this.#waiting[priority];
    servers.set(serverId, (servers.get(serverId) ?? new Set<string>()).add(queueId));
  }

  /** The turn's server gets no other until `finish`. */
  take(): Turn | undefined {
    for (const priority of PRIORITIES) {
      const servers = this.#waiting[priority];
      for (const [serverId, queues] of servers) {
        if (this.#sending.has(serverId)) continue;
        const queueId = queues.values().next().value!;
        queues.delete(queueId);
        servers.delete(serverId);
        if (queues.size > 0) servers.set(serverId, queues);
        this.#sending.add(serverId);
        return { queueId, serverId, priority };
      }
    }
    return undefined;
  }

  finish({ serverId }: Turn): void {
    this.#sending.delete(serverId);
  }
}
