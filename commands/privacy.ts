import type { Command } from '../src/discord/routing/command.js';
import { control, type Declared } from '../src/discord/routing/control.js';
import { eraseData, exportData } from '../src/game/players/privacy.js';
import { erasureView, exportView } from '../src/views/players/privacy.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';

const controls = {
  erase: control({
    args: [],
    guards: [],
    async run({ act, audience, language }) {
      const outcome = await act(eraseData);
      await audience.reload();
      return { to: 'here', view: say(outcome === 'done' ? 'privacy-erased' : 'privacy-erasing'), language };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const privacyCommand: Command = {
  help: (t) => ({ settings: t('help-privacy') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('privacy', t('privacy-command'))
      .addSubcommand((command) => command.setName('export').setDescription(t('privacy-command-export')))
      .addSubcommand((command) => command.setName('delete').setDescription(t('privacy-command-delete'))),

  guards: [],

  async run({ options, act }) {
    if (options.getSubcommand() === 'delete') return { to: 'private', view: erasureView };
    const stored = await act(exportData);
    return { to: 'private', view: (t) => exportView(t, stored) };
  },

  controls,
};
