import type { Command } from '../src/discord/routing/command.js';
import { inAllowedChannel } from '../src/discord/routing/guards.js';
import { speciesCalled } from '../src/game/players/teams.js';
import { searchSpecies } from '../src/pack/names.js';
import { dexView, speciesChoice } from '../src/views/dex.js';
import { MENU_SIZE } from '../src/views/view.js';
import { slashCommand } from './options.js';

export const dexCommand: Command = {
  help: (t) => ({ trainer: t('help-dex') }),

  define: (t) =>
    slashCommand('dex', t('dex-command')).addStringOption((option) =>
      option.setName('name').setDescription(t('dex-option-name')).setRequired(true).setAutocomplete(true),
    ),

  guards: [inAllowedChannel],

  run({ options, pack, language }) {
    const species = speciesCalled(pack, options.getString('name', true), language);
    return { to: 'public', view: (t) => dexView(t, pack, species) };
  },

  autocomplete: (t, pack, options) =>
    searchSpecies(pack, options.getFocused(), MENU_SIZE, t.language).map(({ species, form }) =>
      speciesChoice(t, species, form),
    ),
};
