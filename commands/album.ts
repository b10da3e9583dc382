import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import { Refusal } from '../src/game/core/refusal.js';
import { openAlbum } from '../src/modes/album/game/albums.js';
import { catchSpecies, showEncounter } from '../src/modes/album/game/catching.js';
import { albumView } from '../src/modes/album/views/album.js';
import { encounterView } from '../src/modes/album/views/encounter.js';
import { slashCommand } from './options.js';

const controls = {
  catch: control({
    args: [arg.id],
    guards: [],
    async run({ act, pack, member }, gameId): Promise<Answer> {
      const encounter = await act(showEncounter, gameId);
      return { to: 'private', view: (t) => encounterView(t, pack, member, encounter) };
    },
  }),

  'catch-one': control({
    args: [arg.id, arg.number],
    guards: [],
    async run({ act, pack, member }, gameId, place): Promise<Answer> {
      const encounter = await act(catchSpecies, gameId, place);
      return { to: 'here', view: (t) => encounterView(t, pack, member, encounter) };
    },
  }),

  album: control({
    args: [arg.id, arg.number, arg.via],
    guards: [],
    async run({ act, pack, member, discord }, id, page, via): Promise<Answer> {
      const open = await act(openAlbum, id);
      const owner = id === member.id ? member : { id, name: (await discord.userNames.of([id])).get(id) ?? id };
      return { to: via === 'open' ? 'private' : 'here', view: (t) => albumView(t, pack, owner, open, page) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const albumCommand: Command = {
  help: (t) => ({ trainer: t('help-album') }),

  define: (t) =>
    slashCommand('album', t('album-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('trainer-option-member')),
    ),

  guards: [inAllowedChannel],

  async run({ options, pack, member, act }) {
    const chosen = memberOption(options, 'member');
    if (chosen?.bot) throw new Refusal('trainer-bot');
    const owner = chosen ?? member;
    const open = await act(openAlbum, owner.id);
    return { to: 'public', view: (t) => albumView(t, pack, owner, open) };
  },

  controls,
};
