import { z } from 'zod';
import type { Topic } from '../../../game/outbox/queues.js';
import type { Action } from '../../../game/core/action.js';
import { checkDeadline, deadlineOf } from '../../../game/core/deadlines.js';
import { findIntactGame } from '../../../game/core/games.js';
import { barToPlay } from '../../../game/moderation/eligibility.js';
import { type Duel, isDuel } from '../../../model/game.js';
import type { MessageAddress } from '../../../model/message-address.js';

const duelPost = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('reminder') }),
  /** For a duel that was answered in another place, where its challenger may not see. */
  z.object({ kind: z.literal('result'), channelId: z.string() }),
]);
export type DuelPost = z.infer<typeof duelPost>;

/** By the id of the waiting duel, or of the battle that it became. */
export const DUEL_POSTS: Topic<DuelPost> = { name: 'duel', subject: duelPost };

/** The duel's first message in its own server. */
export function homeOf({ messages, serverId }: Duel): MessageAddress | undefined {
  return messages.find((message) => message.serverId === serverId);
}

/** Nothing for one that can no longer be answered. */
export async function duelToRemindOf(action: Action, id: string): Promise<Duel | undefined> {
  const duel = await findIntactGame(action, id);
  if (!isDuel(duel) || checkDeadline(action, deadlineOf(action, duel, duel.deadline!)).hasPassed) return undefined;
  for (const { userId } of duel.seats) {
    if (userId !== undefined && (await barToPlay(action, duel.serverId, userId, 'casual'))) return undefined;
  }
  return duel;
}
