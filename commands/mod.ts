import { SlashCommandStringOption, SlashCommandUserOption } from '@discordjs/builders';
import { PermissionFlagsBits } from 'discord.js';
import type { Answer, Destination } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { type Attempt, hasPermission } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { CommandRequest, Request } from '../src/discord/routing/request.js';
import { Refusal } from '../src/game/core/refusal.js';
import { readLog } from '../src/game/moderation/log.js';
import { banMember, confirmReset, removeMember, unbanMember } from '../src/game/moderation/sanctions.js';
import type { Translator } from '../src/i18n/translator.js';
import { days } from '../src/model/days.js';
import { LONGEST_REASON, type ModAction } from '../src/model/moderation.js';
import { RATED_LADDERS } from '../src/model/standing.js';
import { actionView, modLogView, resetView } from '../src/views/moderation/actions.js';
import { pageOf } from '../src/views/moderation/lists.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const ACTIONS_A_PAGE = 5;
const LENGTHS = ['hour', 'day', 'week', 'month', 'forever'] as const;
const LENGTH_MS = { hour: days(1) / 24, day: days(1), week: days(7), month: days(30), forever: undefined };

const moderates = hasPermission(['ModerateMembers'], 'needs-moderate-members');

/** Whoever opened the message by their permission must still have it. Anyone else was granted `/mod` by the server. */
function stillModerates(attempt: Attempt, [byPermission]: [boolean, ...unknown[]]): Promise<void> | void {
  return byPermission ? moderates(attempt, []) : undefined;
}

const controls = {
  'reset-ladder': control({
    args: [arg.flag, arg.oneOf(RATED_LADDERS), arg.id],
    guards: [stillModerates],
    async run({ act }, _byPermission, ladder, askedAt) {
      const action = await act(confirmReset, ladder, Number.parseInt(askedAt, 36));
      return { to: 'here', view: (t) => actionView(t, action, new Map()) };
    },
  }),

  'mod-log': control({
    args: [arg.flag, arg.number, arg.via],
    guards: [stillModerates],
    run: (request, _byPermission, page) => showLog(request, 'here', page),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const modCommand: Command = {
  help: (t) => ({ settings: t('help-mod') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('mod', t('mod-command'), 'servers')
      .setDefaultMemberPermissions(PermissionFlagsBits.ModerateMembers)
      .addSubcommand((command) =>
        command
          .setName('ban')
          .setDescription(t('mod-command-ban'))
          .addUserOption(targetOption(t))
          .addStringOption(reasonOption(t('mod-option-ban-reason')))
          .addStringOption(choiceOption('length', t('mod-option-length'), LENGTHS, (each) => t(`mod-length-${each}`))),
      )
      .addSubcommand((command) =>
        command
          .setName('unban')
          .setDescription(t('mod-command-unban'))
          .addUserOption(targetOption(t))
          .addStringOption(reasonOption(t('mod-option-unban-reason'))),
      )
      .addSubcommand((command) =>
        command.setName('remove').setDescription(t('mod-command-remove')).addUserOption(targetOption(t)),
      )
      .addSubcommand((command) =>
        command
          .setName('reset-ladder')
          .setDescription(t('mod-command-reset-ladder'))
          .addStringOption(
            choiceOption('game', t('mod-option-game'), RATED_LADDERS, (each) =>
              t(`ladder-option-game-${each}`),
            ).setRequired(true),
          ),
      )
      .addSubcommand((command) => command.setName('log').setDescription(t('mod-command-log'))),

  // Discord enforces the default permission. Checking it again would undo a server's own grants.
  guards: [],

  async run(request) {
    const { options, act, holds } = request;
    const subcommand = options.getSubcommand();
    if (subcommand === 'log') return showLog(request, 'private', 0);
    if (subcommand !== 'reset-ladder') {
      const action = await sanction(request, subcommand);
      const { id, name } = memberOption(options, 'member')!;
      return { to: 'private', view: (t) => actionView(t, action, new Map([[id, name]])) };
    }
    const ladder = chosen(options, 'game', RATED_LADDERS)!;
    const askedAt = await act(async ({ now }) => now);
    return { to: 'private', view: (t) => resetView(t, ladder, askedAt, holds('ModerateMembers')) };
  },

  controls,
};

function targetOption(t: Translator): SlashCommandUserOption {
  return new SlashCommandUserOption().setName('member').setDescription(t('mod-option-member')).setRequired(true);
}

function reasonOption(description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName('reason').setDescription(description).setMaxLength(LONGEST_REASON);
}

function sanction({ options, act }: CommandRequest, subcommand: string): Promise<ModAction> {
  const member = memberOption(options, 'member')!;
  if (member.bot) throw new Refusal('bots-never-play');
  if (subcommand === 'remove') return act(removeMember, member);
  const reason = options.getString('reason')?.trim() || undefined;
  if (subcommand === 'unban') return act(unbanMember, member, reason);
  return act(banMember, member, LENGTH_MS[chosen(options, 'length', LENGTHS) ?? 'forever'], reason);
}

async function showLog({ act, holds, discord }: Request, to: Destination, page: number): Promise<Answer> {
  const shown = pageOf(await act(readLog), ACTIONS_A_PAGE, page);
  const names = await discord.userNames.of(shown.items.flatMap(peopleIn));
  return { to, view: (t) => modLogView(t, shown, names, holds('ModerateMembers')) };
}

function peopleIn(action: ModAction): string[] {
  return [action.moderatorId, action.type === 'reset-ladder' ? [] : (action.memberId ?? [])].flat();
}
