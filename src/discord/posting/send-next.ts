import type { Logger } from 'pino';
import type { Action } from '../../game/core/action.js';
import { noteMessage } from '../../game/core/games.js';
import type { GameService } from '../../game/core/service.js';
import { beginPost, noteFailure, postpone, removeItem } from '../../game/outbox/attempts.js';
import type { Outcome } from '../../game/outbox/outcome.js';
import { ownerOf } from '../../game/outbox/queues.js';
import { translator } from '../../i18n/translator.js';
import { type Game, hasMovedOn } from '../../model/game.js';
import { nextIn, type OutboxItem, type OutboxQueue, type Priority } from '../../model/outbox.js';
import { StoreUnavailableError } from '../../store/errors.js';
import type { DiscordTools } from '../connection/discord-tools.js';
import type { GameMessages } from '../replies/game-messages.js';
import { type Paint, toPayload } from '../replies/payload.js';
import type { Composer, Outgoing } from './composer.js';

export interface SendingTools {
  service: GameService;
  composers: readonly Composer[];
  discord: DiscordTools;
  messages: GameMessages;
  paint: Paint;
  log: Logger;
}

/** One try at one item. */
interface Attempt {
  queueId: string;
  serverId: string;
  item: OutboxItem;
  /** None for a topic that has been removed, whose items are dropped. */
  composer: Composer | undefined;
}

type Result = Outcome<unknown> | { status: 'failed' } | { status: 'rate-limited'; retryAfterMs: number };

/** Tries a queue's next item, if it is due and has this priority. Returns the queue as it then stands. */
export async function sendNext(
  tools: SendingTools,
  queueId: string,
  priority: Priority,
): Promise<OutboxQueue | undefined> {
  const { service, composers, messages, log } = tools;
  const read = await service.run(async ({ outbox, now }) => {
    const queue = await outbox.load(queueId);
    return { queue, next: queue && nextIn(queue, now) };
  });
  const { queue, next } = read.value;
  if (!queue || next?.waitMs !== 0 || next.item.priority !== priority) return queue;
  const composer = composers.find(({ topic }) => topic.name === ownerOf(queueId).topic);
  const attempt = { queueId, serverId: queue.serverId, item: next.item, composer };

  const { result, outgoing } = await composeAndSend(tools, attempt).catch((error: unknown) => {
    if (error instanceof StoreUnavailableError) throw error;
    log.error({ err: error, queue: queueId }, 'An outbox item could not be composed');
    return { result: { status: 'failed' } as const, outgoing: undefined };
  });
  const { value, changed } = await service.run(async (action) => {
    await record(action, attempt, result);
    const outdated = await noteGameMessage(action, attempt, outgoing, result);
    await action.outbox.flush();
    return { outdated, left: await action.outbox.load(queueId) };
  });
  for (const game of [...changed, ...(value.outdated ? [value.outdated] : [])]) await messages.redraw(game);
  return value.left;
}

async function composeAndSend(
  tools: SendingTools,
  attempt: Attempt,
): Promise<{ result: Result; outgoing: Outgoing<unknown> | undefined }> {
  const { queueId, item, composer } = attempt;
  await composer?.prepare?.(tools.service, ownerOf(queueId).id);
  const { value } = await tools.service.run(async (action) => ({
    outgoing: await composer?.compose(action, ownerOf(queueId).id, composer.topic.subject.parse(item.subject)),
    composedAt: action.now,
  }));
  const { outgoing, composedAt } = value;
  return { outgoing, result: outgoing ? await send(tools, attempt, outgoing, composedAt) : { status: 'skipped' } };
}

async function send(
  { service, discord, paint }: SendingTools,
  { queueId, item }: Attempt,
  outgoing: Outgoing<unknown>,
  composedAt: number,
): Promise<Result> {
  if (outgoing.kind === 'request') return outgoing.send(discord);
  const payload = await toPayload(translator(outgoing.language), outgoing.view, paint);
  if (outgoing.kind === 'edit') return discord.channels.edit(outgoing, payload);
  const result = await discord.channels.post(
    { channelId: outgoing.channelId, key: item.key, payload },
    async () => (await service.run((action) => beginPost(action, queueId, item))).value,
  );
  if (result.status === 'withheld') return { status: 'given-up', mayHaveArrived: true };
  return result.status === 'posted' ? { ...result, composedAt, isRepeat: item.postedAt !== undefined } : result;
}

async function record(action: Action, { queueId, item, composer }: Attempt, result: Result): Promise<void> {
  if (result.status === 'rate-limited') return postpone(action, queueId, item, result.retryAfterMs);
  if (result.status === 'failed' && (await noteFailure(action, queueId, item))) return;
  const mayHaveArrived = (await removeItem(action, queueId, item))?.postedAt !== undefined;
  const subject = composer?.topic.subject.safeParse(item.subject).data;
  const outcome = result.status === 'failed' ? ({ status: 'given-up', mayHaveArrived } as const) : result;
  if (subject) await composer?.onOutcome?.(action, ownerOf(queueId).id, subject, outcome);
}

/** Tells a game where it was posted. Returns it if the post may be out of date, as moves redraw only known messages. */
async function noteGameMessage(
  action: Action,
  { serverId }: Attempt,
  outgoing: Outgoing<unknown> | undefined,
  result: Result,
): Promise<Game | undefined> {
  if (outgoing?.kind !== 'post' || !outgoing.game || result.status !== 'posted') return undefined;
  const address = { serverId, channelId: outgoing.channelId, messageId: result.messageId };
  const game = await noteMessage(action, outgoing.game.id, address);
  return game && (result.isRepeat || hasMovedOn(outgoing.game, game)) ? game : undefined;
}
