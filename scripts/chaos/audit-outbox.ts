import { COMMANDS } from '../../src/cli/modes.js';
import { ownerOf } from '../../src/game/outbox/queues.js';
import { outboxQueues } from '../../src/store/tables/outbox.js';
import type { State } from './state.js';

/** Every stored item must be one that some topic can send, and be stored once. */
export function* outboxFaults(state: State): Iterable<string> {
  for (const [id, { items }] of state.all(outboxQueues)) {
    const topic = COMMANDS.flatMap(({ composer }) => composer ?? []).find(
      ({ topic }) => topic.name === ownerOf(id).topic,
    )?.topic;
    if (items.length === 0 || !items.every(({ subject }) => topic?.subject.safeParse(subject).success))
      yield `Orphan: the outbox queue ${id}`;
    if (new Set(items.map(({ key }) => key)).size < items.length) yield `Doubled: an item in the outbox queue ${id}`;
  }
}

/** The queues that hold something which was to be sent at once. */
export function overdueQueues(state: State): string[] {
  const queues = [...state.all(outboxQueues)];
  return queues.filter(([, { items }]) => items.some(({ sendAt }) => sendAt === undefined)).map(([id]) => id);
}
