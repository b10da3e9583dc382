import type { Command } from '../src/discord/command.js';
import { control, type Declared } from '../src/discord/control.js';
import { eraseData, exportData } from '../src/game/players/privacy.js';
import { controlId } from '../src/views/controls.js';
import { confirmation } from '../src/views/view.js';
import { slashCommand } from './options.js';

const WARNING =
  'Delete your Pokémon, records, ratings and games, on every server? Live games are forfeited, and this cannot be undone. `/privacy export` gives you a copy first.';

const controls = {
  erase: control({
    args: [],
    guards: [],
    async run({ act }) {
      await act(eraseData);
      return {
        place: 'here',
        view: { content: 'Everything stored about you has been deleted. You are welcome back at any time.' },
      };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const privacyCommand: Command = {
  isPrivate: () => true,

  define: () =>
    slashCommand('privacy', 'What is stored about you')
      .addSubcommand((command) => command.setName('export').setDescription('Get a file of everything stored about you'))
      .addSubcommand((command) => command.setName('delete').setDescription('Erase everything stored about you')),

  guards: [],

  async run({ options, act }) {
    if (options.getSubcommand() === 'delete') {
      return {
        place: 'private',
        view: confirmation(WARNING, 'Yes, delete everything', controlId('erase'), 'Keep my data'),
      };
    }
    const file = {
      name: 'tallgrass-data.json',
      data: Buffer.from(JSON.stringify(await act(exportData), undefined, 1)),
    };
    return {
      place: 'private',
      view: { content: 'Here is everything stored about you, less the secrets of games still being played.', file },
    };
  },

  controls,
};
