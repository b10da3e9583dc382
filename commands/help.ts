import type { Command } from '../src/discord/routing/command.js';
import { arg, control } from '../src/discord/routing/control.js';
import type { Request } from '../src/discord/routing/request.js';
import { HELP_PAGES, type HelpPage, helpView } from '../src/views/help.js';
import { installNote } from '../src/views/places.js';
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
    (page: HelpPage, { pack, place, links, holds }: Request): Render =>
    (t) => {
      const usable = { ...links, server: holds('ManageGuild') ? links.server : undefined };
      const view = helpView(
        t,
        page,
        commands.map(({ help }) => help(t, pack)),
      );
      return page === 'start' ? { ...view, content: installNote(t, place, usable) } : view;
    };
  const turnTo = control({
    args: [arg.oneOf(HELP_PAGES)],
    guards: [],
    run: (request, page) => ({ to: 'here', view: show(page, request) }),
  });
  const helpCommand: Command = {
    help: () => ({}),
    isPrivate: () => true,
    define: (t) => slashCommand('help', t('help-command')),
    guards: [],
    run: (request) => ({ to: 'private', view: show('start', request) }),
    controls: { help: turnTo },
  };
  return [...commands, helpCommand];
}
