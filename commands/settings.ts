import { PermissionFlagsBits } from 'discord.js';
import type { Answer, Destination } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { hasPermission, withoutDeletedChannels } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import type { PlayerAction } from '../src/game/core/action.js';
import { changeSettings, readSettings } from '../src/game/servers/settings.js';
import { LONGEST_TURN_SECONDS, type ServerSettings } from '../src/model/server.js';
import { settingsView } from '../src/views/servers/settings.js';
import { languageChange, languageOption } from './language.js';
import { slashCommand } from './options.js';

const MOST_ACCOUNT_DAYS = 365;

const managesServer = hasPermission(['ManageGuild'], 'needs-manage-server');

const controls = {
  channels: control({
    args: [arg.oneOf(['these', 'all'])],
    guards: [managesServer],
    run: (request, which) =>
      apply(request, 'here', { channels: which === 'all' ? [] : request.selected, droppedChannels: undefined }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const settingsCommand: Command = {
  help: (t) => ({ settings: t('help-settings') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('settings', t('settings-command'), 'servers')
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .addSubcommand((command) => command.setName('show').setDescription(t('settings-command-show')))
      .addSubcommand((command) => command.setName('channels').setDescription(t('settings-command-channels')))
      .addSubcommand((command) =>
        command
          .setName('language')
          .setDescription(t('settings-command-language'))
          .addStringOption(languageOption(t('settings-option-language'), t('settings-option-language-auto'))),
      )
      .addSubcommand((command) =>
        command
          .setName('account-age')
          .setDescription(t('settings-command-account-age'))
          .addIntegerOption((option) =>
            option
              .setName('days')
              .setDescription(t('settings-option-days'))
              .setMinValue(0)
              .setMaxValue(MOST_ACCOUNT_DAYS),
          ),
      )
      .addSubcommand((command) =>
        command
          .setName('turn-time')
          .setDescription(t('settings-command-turn-time'))
          .addIntegerOption((option) =>
            option
              .setName('seconds')
              .setDescription(t('settings-option-seconds'))
              .setMinValue(1)
              .setMaxValue(LONGEST_TURN_SECONDS),
          ),
      ),

  guards: [managesServer, withoutDeletedChannels],

  async run(request) {
    const { options, audience } = request;
    if (options.getSubcommand() === 'account-age') {
      return apply(request, 'private', { minAccountDays: options.getInteger('days') ?? 0 });
    }
    const change = languageChange(options);
    if (change) return apply(request, 'private', change).finally(() => audience.reload());
    if (options.getSubcommand() !== 'turn-time') return show(request, 'private', readSettings);
    return apply(request, 'private', { turnSeconds: options.getInteger('seconds') ?? undefined });
  },

  controls,
};

function apply(request: Request, to: Destination, change: Partial<ServerSettings>): Promise<Answer> {
  return show(request, to, (action) => changeSettings(action, change));
}

async function show(
  { act }: Request,
  to: Destination,
  operation: (action: PlayerAction) => Promise<ServerSettings>,
): Promise<Answer> {
  const { settings, defaultSeconds } = await act(async (action) => ({
    settings: await operation(action),
    defaultSeconds: action.turnSeconds,
  }));
  return { to, view: (t) => settingsView(t, settings, defaultSeconds) };
}
