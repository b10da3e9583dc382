import type { Command } from '../src/discord/command.js';
import { inAllowedChannel } from '../src/discord/guards.js';
import { memberOption } from '../src/discord/members.js';
import { profileOf } from '../src/game/players/profile.js';
import { Refusal } from '../src/game/core/refusal.js';
import { trainerView } from '../src/views/trainer.js';
import { slashCommand } from './options.js';

export const trainerCommand: Command = {
  define: () =>
    slashCommand('trainer', "A trainer's team, Pokédex and records").addUserOption((option) =>
      option.setName('member').setDescription('Whose (default: yours)'),
    ),

  guards: [inAllowedChannel],

  async run({ options, pack, member, act }) {
    const chosen = memberOption(options, 'member');
    if (chosen?.bot) throw new Refusal('trainer-bot');
    return { place: 'public', view: trainerView(pack, await act(profileOf, chosen ?? member)) };
  },
};
