import type { Command } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { inAllowedChannel } from '../src/discord/guards.js';
import { ladderPage } from '../src/game/ladders/ladder.js';
import { LADDERS } from '../src/model/ladder.js';
import { ladderView } from '../src/views/ladder.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const controls = {
  // Anyone else who turns the page gets a copy of their own, with their own place.
  ladder: control({
    args: [arg.id, arg.oneOf(LADDERS), arg.number, arg.via],
    guards: [],
    run: async ({ member, act }, ownerId, ladder, page) => ({
      place: ownerId === member.id ? 'here' : 'private',
      view: ladderView(member.id, await act(ladderPage, ladder, page)),
    }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const ladderCommand: Command = {
  define: () =>
    slashCommand('ladder', "This server's standings", 'servers').addStringOption(
      choiceOption('game', 'Which ladder (default: pokemon)', LADDERS),
    ),

  guards: [inAllowedChannel],

  async run({ options, member, act }) {
    return {
      place: 'public',
      view: ladderView(member.id, await act(ladderPage, chosen(options, 'game', LADDERS) ?? 'pokemon', 0)),
    };
  },

  controls,
};
