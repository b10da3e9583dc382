import type { Command } from '../src/discord/routing/command.js';
import { arg, control } from '../src/discord/routing/control.js';
import type { Pack } from '../src/engine/rules.js';
import { HELP_PAGES, type HelpPage, helpView } from '../src/views/help.js';
import type { Render } from '../src/views/view.js';
import { slashCommand } from './options.js';

declare module '../src/views/controls.js' {
  interface Controls {
    help: [page: HelpPage];
  }
}

/** The commands, and a `/help` that lists them in this order. */
export function withHelp(commands: readonly Command[]): Command[] {
  const show =
    (page: HelpPage, pack: Pack): Render =>
    (t) =>
      helpView(
        t,
        page,
        commands.map(({ help }) => help(t, pack)),
      );
  const turnTo = control({
    args: [arg.oneOf(HELP_PAGES)],
    guards: [],
    run: ({ pack }, page) => ({ to: 'here', view: show(page, pack) }),
  });
  const helpCommand: Command = {
    help: () => ({}),
    isPrivate: () => true,
    define: (t) => slashCommand('help', t('help-command')),
    guards: [],
    run: ({ pack }) => ({ to: 'private', view: show('start', pack) }),
    controls: { help: turnTo },
  };
  return [...commands, helpCommand];
}
