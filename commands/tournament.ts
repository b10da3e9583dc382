import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { type Attempt, hasPermission, inAllowedChannel, notBanned } from '../src/discord/routing/guards.js';
import { languageKeptBy } from '../src/discord/routing/language.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { CommandRequest, ControlRequest, Request } from '../src/discord/routing/request.js';
import { requireServer } from '../src/game/servers/settings.js';
import { TAPS } from '../src/model/taps.js';
import { tournamentDigest } from '../src/modes/tournament/digest.js';
import { eventNow, tournamentsNow } from '../src/modes/tournament/game/clock.js';
import { join, leave } from '../src/modes/tournament/game/entry.js';
import {
  cancelTournament,
  createTournament,
  disqualify,
  startTournament,
} from '../src/modes/tournament/game/organise.js';
import { type Event, isHeldIn } from '../src/modes/tournament/game/record.js';
import { tournamentView } from '../src/modes/tournament/views/card.js';
import {
  cancelQuestion,
  lackingNote,
  leaveQuestion,
  statusView,
  tournamentHistoryView,
} from '../src/modes/tournament/views/replies.js';
import { PICKER_STEPS } from '../src/views/sealed/picker.js';
import { bold, lines } from '../src/views/text.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';
import { chosenPlan, withPlanOptions } from './tournament-options.js';
import { pick, play } from './tournament-play.js';
import { tournamentComposer } from './tournament-posts.js';

const isOrganiser = hasPermission(['ManageEvents', 'ManageGuild'], 'needs-manage-events');

/** A channel limit that is set later does not stop a tournament in the channel where it is held. */
async function inOwnOrAllowedChannel(attempt: Attempt): Promise<void> {
  const { serverId, channelId } = attempt.place;
  if (!serverId || !(await isHeldIn(attempt.service, serverId, channelId))) await inAllowedChannel(attempt);
}

const controls = {
  enter: control({
    args: [arg.id],
    guards: [notBanned, inOwnOrAllowedChannel],
    run: async (request, id): Promise<Answer> => redrawCard(request, await request.act(join, id)),
  }),

  withdraw: control({
    args: [arg.id, arg.flag],
    guards: [],
    async run(request, id, confirmed): Promise<Answer> {
      const event = await request.act(leave, id, confirmed);
      if (!event.left) return { to: 'private', view: (t) => leaveQuestion(t, event.tournament) };
      if (!confirmed) return redrawCard(request, event);
      return { to: 'here', view: say('tournament-left', { name: bold(event.tournament.plan.name) }) };
    },
  }),

  'check-in': control({ args: [arg.id], guards: [notBanned, inOwnOrAllowedChannel], run: play }),

  'round-pick': control({
    args: [arg.id, arg.number, arg.oneOf(PICKER_STEPS), arg.matching(TAPS)],
    guards: [notBanned, inOwnOrAllowedChannel],
    run: pick,
  }),

  standings: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ member, act }, id, page, via): Promise<Answer> {
      const event = await act(eventNow, id);
      if (via === 'open') return { to: 'private', view: (t) => statusView(t, event, member.id) };
      return { to: 'here', view: (t) => statusView(t, event, member.id, page) };
    },
  }),

  'call-off': control({
    args: [arg.id],
    guards: [isOrganiser],
    run: async (request, id): Promise<Answer> => ({ ...(await cancel(request, id)), to: 'here' }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

const SUBCOMMANDS: Record<string, (request: CommandRequest) => Promise<Answer>> = {
  create,
  cancel,

  async start({ act }) {
    const { plan, players } = (await act(startTournament)).tournament;
    return { to: 'private', view: say('tournament-begun', { name: bold(plan.name), size: players.length }) };
  },

  async disqualify({ options, act }) {
    const member = memberOption(options, 'member')!;
    const { plan } = (await act(disqualify, member)).tournament;
    const view = say('tournament-disqualified', { player: bold(member.name), name: bold(plan.name) });
    return { to: 'private', view };
  },

  async status({ member, act }) {
    const event = await act((action) => eventNow(action));
    return { to: 'private', view: (t) => statusView(t, event, member.id) };
  },

  async history({ act }) {
    const { history } = await act((action) => tournamentsNow(action, requireServer(action)));
    return { to: 'private', view: (t) => tournamentHistoryView(t, history) };
  },
};

export const tournamentCommand: Command = {
  help: (t) => ({ friends: t('help-tournament') }),

  define: (t) =>
    slashCommand('tournament', t('tournament-command'), 'servers')
      .addSubcommand((command) =>
        withPlanOptions(t, command.setName('create').setDescription(t('tournament-command-create'))),
      )
      .addSubcommand((command) => command.setName('start').setDescription(t('tournament-command-start')))
      .addSubcommand((command) => command.setName('cancel').setDescription(t('tournament-command-cancel')))
      .addSubcommand((command) =>
        command
          .setName('disqualify')
          .setDescription(t('tournament-command-disqualify'))
          .addUserOption((option) =>
            option.setName('member').setDescription(t('tournament-option-member')).setRequired(true),
          ),
      )
      .addSubcommand((command) => command.setName('status').setDescription(t('tournament-command-status')))
      .addSubcommand((command) => command.setName('history').setDescription(t('tournament-command-history'))),

  isPrivate: () => true,

  guards: {
    create: [isOrganiser, inAllowedChannel],
    start: [isOrganiser],
    cancel: [isOrganiser],
    disqualify: [isOrganiser],
    status: [],
    history: [],
  },

  run: (request) => SUBCOMMANDS[request.options.getSubcommand()]!(request),

  controls,
  composer: tournamentComposer,
  digest: tournamentDigest,
};

/** The announcement is also redrawn with no click behind it, so it keeps the tournament's language. */
function redrawCard({ isInPrivate, member }: ControlRequest, event: Event): Answer {
  if (isInPrivate) return { to: 'here', view: (t) => statusView(t, event, member.id) };
  return { to: 'here', view: (t) => tournamentView(t, event), language: languageKeptBy(event.tournament.plan) };
}

async function create(request: CommandRequest): Promise<Answer> {
  const plan = await chosenPlan(request);
  const isLeftOut = request.place.isPrivateThread && (await request.discord.channels.isHidden(request.place.channelId));
  const willPost = request.place.mayPost && !isLeftOut;
  const event = await request.act(createTournament, plan, willPost);
  const name = bold(event.tournament.plan.name);
  return {
    to: 'private',
    view: (t) => ({
      content: lines(
        t('tournament-created', { name }),
        isLeftOut && t('tournament-private-thread'),
        lackingNote(t, request.place.botLacks),
      ),
    }),
    announcement: willPost ? undefined : (t) => tournamentView(t, event),
  };
}

async function cancel({ act }: Request, confirmedId?: string): Promise<Answer> {
  const done = await act(cancelTournament, confirmedId);
  if (done.outcome === 'unconfirmed') return { to: 'private', view: (t) => cancelQuestion(t, done.tournament) };
  const values = { name: bold(done.plan.name), weekly: done.plan.weekly };
  const view =
    done.outcome === 'cancelled' ? say('tournament-cancel-done', values) : say('tournament-series-stopped', values);
  return { to: 'private', view };
}
