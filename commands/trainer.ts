import type { Command } from '../src/discord/routing/command.js';
import { inAllowedChannel } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import { Refusal } from '../src/game/core/refusal.js';
import { profileOf } from '../src/game/players/profile.js';
import { trainerView } from '../src/views/players/trainer.js';
import { slashCommand } from './options.js';

export const trainerCommand: Command = {
  help: (t) => ({ trainer: t('help-trainer') }),

  define: (t) =>
    slashCommand('trainer', t('trainer-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('trainer-option-member')),
    ),

  guards: [inAllowedChannel],

  async run({ options, pack, member, act }) {
    const chosen = memberOption(options, 'member');
    if (chosen?.bot) throw new Refusal('trainer-bot');
    const profile = await act(profileOf, chosen ?? member);
    return { to: 'public', view: (t) => trainerView(t, pack, profile) };
  },
};
