import type { Command } from '../src/discord/command.js';
import { helpView } from '../src/views/help.js';
import { slashCommand } from './options.js';

export const helpCommand: Command = {
  isPrivate: () => true,
  define: () => slashCommand('help', 'How to play, in one screen'),
  guards: [],
  run: ({ pack }) => ({ place: 'private', view: helpView(pack) }),
};
