import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel, isOwner } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { Request } from '../src/discord/routing/request.js';
import { checkShiny, makeShiny, shinyChoices, showCollection } from '../src/game/collection/shinies.js';
import { Refusal } from '../src/game/core/refusal.js';
import { ROWS } from '../src/model/collection/badges.js';
import { badgeRowView, caseView } from '../src/views/collection/badges.js';
import { madeShinyView, shinyMenuView, shinyQuestionView } from '../src/views/collection/shinies.js';
import { slashCommand } from './options.js';

const controls = {
  badges: control({
    args: [arg.id, arg.oneOf(ROWS), arg.flag],
    guards: [],
    async run({ act }, userId, row, inPlace): Promise<Answer> {
      const collection = await act(showCollection, userId);
      return { to: inPlace ? 'here' : 'private', view: (t) => badgeRowView(t, userId, collection, row) };
    },
  }),

  shiny: control({
    args: [arg.id],
    guards: [isOwner('not-your-case')],
    run: (request) => menu(request, 'private', 0),
  }),

  'shiny-page': control({
    args: [arg.number, arg.via],
    guards: [],
    run: (request, page) => menu(request, 'here', page),
  }),

  'shiny-pick': control({
    args: [],
    guards: [],
    async run({ act, selected: [name = ''] }): Promise<Answer> {
      const species = await act(checkShiny, name);
      return { to: 'here', view: (t) => shinyQuestionView(t, species) };
    },
  }),

  'shiny-make': control({
    args: [arg.matching(/./)],
    guards: [],
    async run({ act }, name): Promise<Answer> {
      const species = await act(makeShiny, name);
      return { to: 'here', view: (t) => madeShinyView(t, species) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const badgesCommand: Command = {
  help: (t) => ({ trainer: t('help-badges') }),

  define: (t) =>
    slashCommand('badges', t('badges-command')).addUserOption((option) =>
      option.setName('member').setDescription(t('trainer-option-member')),
    ),

  guards: [inAllowedChannel],

  async run({ options, pack, member, act }) {
    const chosen = memberOption(options, 'member');
    if (chosen?.bot) throw new Refusal('trainer-bot');
    const owner = chosen ?? member;
    const collection = await act(showCollection, owner.id);
    return { to: 'public', view: (t) => caseView(t, pack, owner, collection, owner.id === member.id) };
  },

  controls,
};

async function menu({ act }: Request, to: Answer['to'], page: number): Promise<Answer> {
  const choices = await act(shinyChoices);
  return { to, view: (t) => shinyMenuView(t, choices, page) };
}
