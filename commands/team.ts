import type { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { ownShinies } from '../src/game/collection/shinies.js';
import {
  deleteTeam,
  listTeams,
  loadTeam,
  replaceTeam,
  saveTeam,
  searchTeams,
  teamCalled,
  teamMark,
  teamsOf,
} from '../src/game/players/saved-teams.js';
import { MAX_SAVED_TEAMS } from '../src/model/saved-teams.js';
import {
  deleteTeamView,
  replaceTeamView,
  teamChoice,
  teamDeletedView,
  teamKeptView,
  teamListView,
  teamLoadedView,
} from '../src/views/players/saved-teams.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';

const controls = {
  'replace-team': control({
    args: [arg.id, arg.flag],
    guards: [],
    async run({ act }, mark, ranked) {
      const shinies = await act(ownShinies);
      const kept = await act(replaceTeam, mark, ranked);
      return {
        to: 'here',
        view: kept ? (t) => teamKeptView(t, kept.saved, kept.count, shinies) : say('teams-changed'),
      };
    },
  }),

  'delete-team': control({
    args: [arg.id],
    guards: [],
    async run({ act }, mark) {
      const deleted = await act(deleteTeam, mark);
      return { to: 'here', view: deleted ? (t) => teamDeletedView(t, deleted) : say('teams-changed') };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const teamCommand: Command = {
  help: (t) => ({ trainer: t('help-team') }),

  define(t) {
    // The name has no maximum length here, since a pasted suggestion arrives as its whole label.
    const named = (command: SlashCommandSubcommandBuilder, name: 'save' | 'load' | 'delete') =>
      command
        .setName(name)
        .setDescription(t(`teams-command-${name}`))
        .addStringOption((option) =>
          option.setName('name').setDescription(t('teams-option-name')).setRequired(true).setAutocomplete(true),
        );
    const ranked = (name: 'save' | 'load') => (command: SlashCommandSubcommandBuilder) =>
      named(command, name).addBooleanOption((option) =>
        option.setName('ranked').setDescription(t(`teams-option-ranked-${name}`)),
      );
    return slashCommand('team', t('teams-command', { limit: MAX_SAVED_TEAMS }))
      .addSubcommand(ranked('save'))
      .addSubcommand(ranked('load'))
      .addSubcommand((command) => named(command, 'delete'))
      .addSubcommand((command) => command.setName('list').setDescription(t('teams-command-list')));
  },

  // Any saved team may be a ranked one, which is a secret.
  isPrivate: () => true,

  guards: [],

  async run({ options, pack, member, act }) {
    const subcommand = options.getSubcommand();
    const shinies = await act(ownShinies);
    if (subcommand === 'list') {
      const teams = await act(listTeams);
      return { to: 'private', view: (t) => teamListView(t, teams, shinies) };
    }
    const name = options.getString('name', true);
    const ranked = options.getBoolean('ranked') ?? undefined;
    if (subcommand === 'save') {
      const { saved, inTheWay, count } = await act(saveTeam, name, ranked ?? false);
      return {
        to: 'private',
        view: (t) =>
          inTheWay
            ? replaceTeamView(t, inTheWay, saved, teamMark(inTheWay, saved), shinies)
            : teamKeptView(t, saved, count, shinies),
      };
    }
    if (subcommand === 'load') {
      const { team, contender } = await act(loadTeam, name, ranked);
      return { to: 'private', view: (t) => teamLoadedView(t, pack, member.name, team, contender) };
    }
    const team = await act(teamCalled, name);
    return { to: 'private', view: (t) => deleteTeamView(t, team, teamMark(team), shinies) };
  },

  async autocomplete(t, pack, options, { reader, userId }) {
    return searchTeams(pack, await teamsOf(reader, userId), options.getFocused()).map((team) =>
      teamChoice(t, pack, team),
    );
  },

  controls,
};
