import type { Command } from '../src/discord/command.js';
import { memberOption } from '../src/discord/members.js';
import { loadBlocklist, unblock } from '../src/game/moderation/blocks.js';
import { blocklistView } from '../src/views/moderation/blocks.js';
import { bold } from '../src/views/text.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';

export const unblockCommand: Command = {
  isPrivate: () => true,

  define: (t) =>
    slashCommand('unblock', t('unblock-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('unblock-option-member')),
    ),

  guards: [],

  async run({ options, member: caller, act }) {
    const member = memberOption(options, 'member');
    if (!member) {
      const { blocked } = await act(loadBlocklist, caller.id);
      return { place: 'private', view: (t) => blocklistView(t, blocked) };
    }
    await act(unblock, member);
    return { place: 'private', view: say('unblock-done', { who: bold(member.name) }) };
  },
};
