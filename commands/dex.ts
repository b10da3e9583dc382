import type { Command } from '../src/discord/command.js';
import { inAllowedChannel } from '../src/discord/guards.js';
import { speciesCalled } from '../src/game/players/teams.js';
import { searchSpecies } from '../src/pack/names.js';
import { dexView, speciesChoice } from '../src/views/dex.js';
import { MENU_SIZE } from '../src/views/view.js';
import { slashCommand } from './options.js';

export const dexCommand: Command = {
  define: () =>
    slashCommand('dex', "A Pokémon's stats, evolutions, price and matchups").addStringOption((option) =>
      option.setName('name').setDescription('Which Pokémon').setRequired(true).setAutocomplete(true),
    ),

  guards: [inAllowedChannel],

  run: ({ options, pack }) => ({
    place: 'public',
    view: dexView(pack, speciesCalled(pack, options.getString('name', true))),
  }),

  autocomplete: (pack, options) =>
    searchSpecies(pack, options.getFocused(), MENU_SIZE).map(({ species, form }) => speciesChoice(species, form)),
};
