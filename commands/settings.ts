import type { SlashCommandSubcommandsOnlyBuilder } from '@discordjs/builders';
import { PermissionFlagsBits } from 'discord.js';
import type { Answer, Destination } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { type Attempt, hasPermission, withoutDeletedChannels } from '../src/discord/routing/guards.js';
import type { CommandRequest, Request } from '../src/discord/routing/request.js';
import type { PlayerAction } from '../src/game/core/action.js';
import { changeSettings, readSettings } from '../src/game/servers/settings.js';
import { setTimeZone, zonesMatching } from '../src/game/servers/time-zones.js';
import type { Translator } from '../src/i18n/translator.js';
import { LONGEST_TURN_SECONDS, type ServerSettings } from '../src/model/server.js';
import { settingsView, zoneChoices } from '../src/views/servers/settings.js';
import { languageChange, languageOption } from './language.js';
import { slashCommand } from './options.js';
import type { SettingsSection } from './settings-section.js';

type Options = CommandRequest['options'];
type Operation = (action: PlayerAction) => Promise<ServerSettings>;
type Show = (request: Request, to: Destination, operation: Operation) => Promise<Answer>;

const MOST_ACCOUNT_DAYS = 365;

const managesServer = hasPermission(['ManageGuild'], 'needs-manage-server');

function controlsOf(show: Show) {
  return {
    channels: control({
      args: [arg.oneOf(['these', 'all'])],
      guards: [managesServer],
      run: (request, which) =>
        show(
          request,
          'here',
          changing({ channels: which === 'all' ? [] : request.selected, droppedChannels: undefined }),
        ),
    }),
  };
}

declare module '../src/views/controls.js' {
  interface Controls extends Declared<ReturnType<typeof controlsOf>> {}
}

export function settingsCommand(sections: readonly SettingsSection[]): Command {
  const show: Show = async (request, to, operation) => {
    const shown = await request.act(async (action) => ({
      settings: await operation(action),
      defaultSeconds: action.turnSeconds,
      now: action.now,
    }));
    const fields = await Promise.all(sections.map((section) => section.field(request)));
    return {
      to,
      view: (t) =>
        settingsView(
          t,
          shown,
          fields.map((field) => field(t)),
        ),
    };
  };
  const sectionOf = (options: Options) => sections.find(({ name }) => name === options.getSubcommand());

  async function passesOwnGuards(attempt: Attempt): Promise<void> {
    const section = attempt.interaction.isChatInputCommand() ? sectionOf(attempt.interaction.options) : undefined;
    for (const guard of section?.guards ?? []) await guard(attempt, []);
  }

  return {
    help: (t) => ({ settings: t('help-settings') }),

    isPrivate: () => true,

    define(t) {
      const command = defineShared(t);
      for (const section of sections) command.addSubcommand((added) => section.define(t, added.setName(section.name)));
      return command;
    },

    guards: [managesServer, withoutDeletedChannels, passesOwnGuards],

    async run(request) {
      const { options, audience } = request;
      const section = sectionOf(options);
      if (section) return section.run(request);
      const change = languageChange(options);
      if (change) return show(request, 'private', changing(change)).finally(() => audience.reload());
      return show(request, 'private', operationFor(options));
    },

    autocomplete: (_t, _pack, options, { now }) => zoneChoices(zonesMatching(options.getFocused()), now),

    controls: Object.assign(controlsOf(show), ...sections.map(({ controls }) => controls)),
    composer: sections.flatMap(({ composer }) => composer ?? []),
  };
}

function defineShared(t: Translator): SlashCommandSubcommandsOnlyBuilder {
  return slashCommand('settings', t('settings-command'), 'servers')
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
    )
    .addSubcommand((command) =>
      command
        .setName('timezone')
        .setDescription(t('settings-command-timezone'))
        .addStringOption((option) =>
          option.setName('zone').setDescription(t('settings-option-zone')).setAutocomplete(true).setMaxLength(100),
        ),
    );
}

function operationFor(options: Options): Operation {
  switch (options.getSubcommand()) {
    case 'account-age':
      return changing({ minAccountDays: options.getInteger('days') ?? 0 });
    case 'turn-time':
      return changing({ turnSeconds: options.getInteger('seconds') ?? undefined });
    case 'timezone':
      return (action) => setTimeZone(action, options.getString('zone') ?? undefined);
    default:
      return readSettings;
  }
}

function changing(change: Partial<ServerSettings>): Operation {
  return (action) => changeSettings(action, change);
}
