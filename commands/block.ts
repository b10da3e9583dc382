import type { Command } from '../src/discord/routing/command.js';
import { memberOption } from '../src/discord/routing/members.js';
import { Refusal } from '../src/game/core/refusal.js';
import { block } from '../src/game/moderation/blocks.js';
import { bold } from '../src/views/text.js';
import { say } from '../src/views/view.js';
import { slashCommand } from './options.js';

export const blockCommand: Command = {
  help: (t) => ({ settings: t('help-block') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('block', t('block-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('block-option-member')).setRequired(true),
    ),

  guards: [],

  async run({ options, act }) {
    const member = memberOption(options, 'member')!;
    if (member.bot) throw new Refusal('bots-never-play');
    await act(block, member);
    return { to: 'private', view: say('block-done', { who: bold(member.name) }) };
  },
};
