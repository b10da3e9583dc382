import type { Answer, Destination } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { Request } from '../src/discord/routing/request.js';
import { loadBlocklist, unblock } from '../src/game/moderation/blocks.js';
import { blocklistView } from '../src/views/moderation/blocks.js';
import { pageOf } from '../src/views/moderation/lists.js';
import { bold } from '../src/views/text.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';

const BLOCKS_A_PAGE = 10;

const controls = {
  blocklist: control({
    args: [arg.number, arg.via],
    guards: [],
    run: (request, page) => showBlocklist(request, 'here', page),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const unblockCommand: Command = {
  // The line of /block names both.
  help: () => ({}),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('unblock', t('unblock-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('unblock-option-member')),
    ),

  guards: [],

  async run(request) {
    const member = memberOption(request.options, 'member');
    if (!member) return showBlocklist(request, 'private', 0);
    await request.act(unblock, member);
    return { to: 'private', view: say('unblock-done', { who: bold(member.name) }) };
  },

  controls,
};

async function showBlocklist({ member, act, discord }: Request, to: Destination, page: number): Promise<Answer> {
  const shown = pageOf((await act(loadBlocklist, member.id)).blocked, BLOCKS_A_PAGE, page);
  const names = await discord.userNames.of(shown.items);
  return { to, view: (t) => blocklistView(t, shown, names) };
}
