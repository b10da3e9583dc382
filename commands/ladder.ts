import type { Answer, Command, Place, Request } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { inAllowedChannel } from '../src/discord/guards.js';
import { ladderPage } from '../src/game/ladders/ladder.js';
import { type LadderName, LADDERS } from '../src/model/ladder.js';
import { ladderView } from '../src/views/ladders/ladder.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const controls = {
  // Anyone else who turns the page gets a copy of their own, with their own place.
  ladder: control({
    args: [arg.id, arg.oneOf(LADDERS), arg.number, arg.via],
    guards: [],
    run: (request, ownerId, ladder, page) =>
      showLadder(request, ownerId === request.member.id ? 'here' : 'private', ladder, page),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const ladderCommand: Command = {
  define: (t) =>
    slashCommand('ladder', t('ladder-command'), 'servers').addStringOption(
      choiceOption('game', t('ladder-option-game'), LADDERS, (ladder) => t(`ladder-option-game-${ladder}`)),
    ),

  guards: [inAllowedChannel],

  run: (request) => showLadder(request, 'public', chosen(request.options, 'game', LADDERS) ?? 'pokemon', 0),

  controls,
};

async function showLadder({ member, act }: Request, place: Place, ladder: LadderName, page: number): Promise<Answer> {
  const shown = await act(ladderPage, ladder, page);
  return { place, view: (t) => ladderView(t, member.id, shown) };
}
