import { randomBytes } from 'node:crypto';
import { MessageFlags } from 'discord.js';
import type { Logger } from 'pino';
import type { Deadlines } from '../../clock/deadlines.js';
import type { Liveness } from '../../clock/liveness.js';
import { withdrawUnseen } from '../../game/challenges/challenges.js';
import { faultOf } from '../../game/core/faults.js';
import { noteMessage } from '../../game/core/games.js';
import { Refusal } from '../../game/core/refusal.js';
import type { GameService } from '../../game/core/service.js';
import type { Language } from '../../i18n/languages.js';
import { translator } from '../../i18n/translator.js';
import { isFollowed } from '../../model/battle.js';
import { type Game, hasMovedOn, isLive } from '../../model/game.js';
import { isKeptCurrent, type MessageAddress } from '../../model/message-address.js';
import { addressIn } from '../../model/place.js';
import type { Reason } from '../../model/reasons.js';
import type { Metrics, Outcome } from '../../ops/metrics.js';
import { apology } from '../../views/failure.js';
import { refusalView } from '../../views/reasons.js';
import type { Render } from '../../views/view.js';
import { isTooLate } from '../connection/errors.js';
import type { ChannelMessages } from '../posting/channel-messages.js';
import type { GameMessages } from '../replies/game-messages.js';
import { type Paint, toPayload } from '../replies/payload.js';
import { Responder } from '../replies/responder.js';
import type { Answer, Destination } from './answer.js';
import type { PlayerInteraction } from './guards.js';
import type { Places } from './places.js';
import type { Router } from './router.js';

export interface InteractionTools {
  router: Router;
  places: Places;
  service: GameService;
  messages: GameMessages;
  channels: ChannelMessages;
  deadlines: Deadlines;
  liveness: Liveness;
  paint: Paint;
  metrics: Metrics;
  log: Logger;
  /** Throws a refusal when this user may not act just now. */
  admit: (userId: string) => void;
}

/** One command or click, from its handler to its answer and whatever else it changed. */
export async function handleInteraction(tools: InteractionTools, interaction: PlayerInteraction): Promise<void> {
  const { router, messages, deadlines, liveness, paint, metrics, log } = tools;
  const name = router.nameOf(interaction);
  const receivedAt = performance.now();
  const timeAcknowledgement = metrics.timeAcknowledgement();
  const place = await tools.places.of(interaction);
  const audience = router.audienceOf(interaction, place);
  const responder = new Responder(interaction, {
    receivedAt,
    place,
    audience,
    alwaysPrivate: router.isAlwaysPrivate(interaction),
    channels: tools.channels,
    onAcknowledged() {
      timeAcknowledgement();
      liveness.noteAnswer('delivered');
    },
    onUnacknowledged: () => liveness.noteAnswer('failed'),
    onLostPing: (error) => log.warn({ err: error, name }, 'A ping did not reach Discord'),
  });
  // Only the code, since a reason may hold a name or a secret choice.
  const logRefusal = ({ code }: Reason): void => log.debug({ id: interaction.id, name, reason: code }, 'Refused');
  const send = async (
    to: Destination,
    view: Render,
    game?: Game,
    language?: Language,
    needsId = false,
  ): Promise<string | undefined> => {
    const t = translator(language ?? audience.languageIn(to, game));
    // A game that has been shown before has done its pinging.
    const shownAgain: Render = (reader) => Object.assign(view(reader), { ping: undefined });
    const payload = await toPayload(t, game?.messages.length ? shownAgain : view, paint);
    return responder.send(to, payload, needsId || (game !== undefined && isLive(game)));
  };
  const changed: Game[] = [];
  let shown: { gameId: string; messageId: string } | undefined;
  let answer: Answer | undefined;
  let outcome: Outcome = 'answered';

  async function deliver({
    to,
    view,
    game,
    language,
    notice,
    aside,
    announcement,
    keepsToken,
    leaves,
  }: Answer): Promise<void> {
    const clicked = to === 'here' && interaction.isMessageComponent() ? interaction.message : undefined;
    if (clicked) messages.copies.forget(clicked.id);
    const show = (): Promise<string | undefined> => send(to, view, game, language, keepsToken);
    const messageId = await (game ? messages.inOrder(game.id, show) : show());
    // A new message takes the place of one that could not be edited.
    const updated = clicked?.id === messageId ? clicked : undefined;
    const keepToken = (id: string): void =>
      messages.remember(id, { token: interaction.token, target: updated ? '@original' : id });
    if (game && messageId !== undefined) {
      const address = addressIn(place, messageId);
      if (isLive(game)) {
        const isPrivate = updated?.flags.has(MessageFlags.Ephemeral) ?? responder.isShownInPrivate;
        keepToken(messageId);
        messages.copies.note(game.id, { address, isPrivate });
        if (to === 'public' && isPrivate) await refuseIfUnseen(game);
      }
      shown = { gameId: game.id, messageId };
      if (isFollowed(game)) await follow(tools, game, address);
    }
    if (keepsToken && messageId !== undefined) keepToken(messageId);
    if (leaves && interaction.isMessageComponent())
      await messages.editByToken(interaction.message.id, await toPayload(translator(audience.private), leaves, paint));
    if (aside) await send('private', aside);
    if (announcement) await announce(announcement, language ?? audience.languageBeside(game), game);
    if (notice) await send('private', (t) => refusalView(t, notice));
  }

  /** The place only predicts who sees an answer. A new challenge that Discord has kept private must not wait. */
  async function refuseIfUnseen(game: Game): Promise<void> {
    if (game.kind !== 'challenge' || game.messages.length > 0 || !changed.some(({ id }) => id === game.id)) return;
    changed.push(...(await tools.service.run((action) => withdrawUnseen(action, game.id))).changed);
    throw new Refusal('forced-private');
  }

  async function announce(render: Render, language: Language, game: Game | undefined): Promise<void> {
    const t = translator(language);
    const view = render(t);
    const payload = await toPayload(t, render, paint);
    if (game && typeof view.ping === 'string' && !view.card)
      messages.notePing(game.id, view.ping, await responder.ping(payload));
    else await responder.send('public', payload);
  }

  async function explainFailure(error: unknown): Promise<void> {
    if (error instanceof Refusal) {
      outcome = 'refused';
      logRefusal(error.reason);
      await send('private', (t) => refusalView(t, error.reason));
      return;
    }
    outcome = 'failed';
    if (isTooLate(error)) throw error;
    const reference = randomBytes(4).toString('hex');
    log.error({ err: error, reference, name, server: interaction.guildId }, 'An interaction failed');
    await send('private', (t) => ({ content: apology(t, faultOf(error), reference, answer !== undefined) }));
  }

  try {
    tools.admit(interaction.user.id);
    await audience.load();
    answer = await router.route(interaction, place, audience, changed);
    if (answer.notice) logRefusal(answer.notice);
    await deliver(answer);
  } catch (error) {
    await explainFailure(error).catch((unsent: unknown) =>
      log.warn({ err: unsent, name }, 'An answer did not reach Discord'),
    );
  }
  // Awaited last, so that the other messages of the game do not wait for it.
  const removal = shown && messages.removePing(shown.gameId, interaction.user.id);
  metrics.countInteraction(name, outcome);
  log.debug({ name, outcome }, 'Interaction');
  for (const game of changed) {
    deadlines.watch(game);
    await messages.redraw(game, shown?.gameId === game.id ? shown.messageId : undefined);
  }
  await removal;
}

/** Makes a message one of those that are redrawn when its game moves on without a click. */
async function follow(
  { messages, service, log }: InteractionTools,
  game: Game,
  address: MessageAddress,
): Promise<void> {
  if (isKeptCurrent(game, address)) return;
  try {
    const { value: stored } = await service.run((action) => noteMessage(action, game.id, address));
    const latest = stored ?? (game.kind === 'challenge' ? { ...game, closed: 'gone' as const } : undefined);
    // A click that landed while this message was on its way redrew only the messages that were known then.
    if (latest && hasMovedOn(game, latest)) await messages.redraw({ ...latest, messages: [address] });
  } catch (error) {
    log.warn({ err: error, game: game.id }, "A game's message could not be noted");
  }
}
