import type { Command } from '../src/discord/routing/command.js';
import { helpView } from '../src/views/help.js';
import { allowsDeals } from './dealt-teams.js';
import { slashCommand } from './options.js';

export const helpCommand: Command = {
  isPrivate: () => true,
  define: (t) => slashCommand('help', t('help-command')),
  guards: [],
  run: ({ pack }) => ({ to: 'private', view: (t) => helpView(t, pack, allowsDeals(pack)) }),
};
