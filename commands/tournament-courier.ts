import type { CourierTools } from '../src/discord/courier.js';
import { languageKeptBy } from '../src/discord/language.js';
import { type Payload, toPayload } from '../src/discord/payload.js';
import {
  type Assignment,
  clearToPost,
  completeErrand,
  type Receipt,
  redrawLater,
  takeErrand,
} from '../src/game/modes/tournament/errands.js';
import { translator } from '../src/i18n/translator.js';
import { hasMovedOn } from '../src/model/game.js';
import { championMember } from '../src/model/tournament/tournament.js';
import { tournamentView } from '../src/views/modes/tournament/card.js';
import { battlePost, endPost, roundPost } from '../src/views/modes/tournament/posts.js';
import type { Render } from '../src/views/view.js';

/** Sends what a server's tournaments owe, in order. After a failure it stops, and the lease says when to go on. */
export async function sendErrands(tools: CourierTools, serverId: string): Promise<void> {
  const { service, messages } = tools;
  for (;;) {
    const { value: assignment } = await service.run((action) => takeErrand(action, serverId));
    if (!assignment) return;
    const receipt = await send(tools, assignment);
    if (receipt === 'failed') return;
    const { value: game } = await service.run((action) => completeErrand(action, assignment, receipt));
    // A move made while the post was on its way, or before a repeat of it, redrew only the messages known then.
    if (game && (assignment.errand.tries > 1 || hasMovedOn(assignment.game!, game))) await messages.redraw(game);
  }
}

async function send({ service, discord, paint }: CourierTools, assignment: Assignment): Promise<Receipt> {
  const { circuit, tournament, errand, game } = assignment;
  const { channelId, prize } = tournament.plan;
  const draw = (view: Render): Promise<Payload> => toPayload(translator(languageKeptBy(tournament.plan)), view, paint);
  const post = async (view: Render): Promise<Receipt> => {
    const outcome = await discord.channels.post(
      { channelId, key: `${tournament.id}:${errand.serial}`, payload: await draw(view) },
      async () => (await service.run((action) => clearToPost(action, assignment))).value,
    );
    if (outcome.status === 'posted') return { messageId: outcome.messageId };
    return outcome.status === 'withheld' ? 'done' : outcome.status;
  };

  switch (errand.task.kind) {
    case 'announce':
      return post((t) => tournamentView(t, assignment));
    case 'round':
      return post((t) => roundPost(t, tournament));
    case 'battle':
      return post((t) => battlePost(t, tournament, game!));
    case 'end':
      return post((t) => endPost(t, assignment));
    case 'redraw': {
      const { status: outcome } = await discord.channels.editOrWait(
        { channelId, messageId: tournament.announcementId! },
        await draw((t) => tournamentView(t, assignment)),
        () => service.run((action) => redrawLater(action, circuit.serverId)),
      );
      return outcome === 'edited' || outcome === 'waiting' ? 'done' : outcome;
    }
    case 'prize': {
      const from = circuit.holders.find(({ roleId }) => roleId === prize!.roleId)?.userId;
      return discord.roles.pass(
        { ...prize!, serverId: circuit.serverId },
        { from, to: championMember(tournament)!.id },
      );
    }
  }
}
