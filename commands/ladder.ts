import type { Command } from '../src/discord/command.js';
import { ladderPage } from '../src/game/ladders/ladder.js';
import { LADDERS } from '../src/model/ladder.js';
import { ladderView } from '../src/views/ladder.js';
import { choiceOption, chosen, slashCommand } from './options.js';

export const ladderCommand: Command = {
  define: () =>
    slashCommand('ladder', "This server's standings", 'servers').addStringOption(
      choiceOption('game', 'Which ladder (default: pokemon)', LADDERS),
    ),

  async run({ options, member, act }) {
    return {
      place: 'public',
      view: ladderView(member.id, await act(ladderPage, chosen(options, 'game', LADDERS) ?? 'pokemon', 0)),
    };
  },

  controls: {
    // Anyone else who turns the page gets a copy of their own, with their own place.
    async ladder({ member, act }, ownerId, ladder, page) {
      return {
        place: ownerId === member.id ? 'here' : 'private',
        view: ladderView(member.id, await act(ladderPage, ladder, page)),
      };
    },
  },
};
