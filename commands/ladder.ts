import type { Answer, Destination } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel } from '../src/discord/routing/guards.js';
import type { CommandRequest, ControlRequest } from '../src/discord/routing/request.js';
import { ladderPage } from '../src/game/ladders/ladder.js';
import { type LadderName, LADDERS } from '../src/model/ladder.js';
import { MONTH } from '../src/model/seasons.js';
import { labelReadings } from '../src/pack/spelling.js';
import { ladderView } from '../src/views/ladders/ladder.js';
import { seasonChoices } from '../src/views/ladders/seasons.js';
import { seasonDigest } from './ladder-digest.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const controls = {
  // Anyone else who turns the page gets a copy of their own, with their own place.
  ladder: control({
    args: [arg.id, arg.oneOf(LADDERS), arg.number, arg.via],
    guards: [],
    run: (request, ownerId, ladder, page) =>
      showLadder(request, ownerId === request.member.id ? 'here' : 'private', ladder, page),
  }),
  season: control({
    args: [arg.id, arg.oneOf(LADDERS), arg.matching(MONTH), arg.number, arg.via],
    guards: [],
    run: (request, ownerId, ladder, season, page) =>
      showLadder(request, ownerId === request.member.id ? 'here' : 'private', ladder, page, season),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const ladderCommand: Command = {
  help: (t) => ({ friends: t('help-ladder') }),

  define: (t) =>
    slashCommand('ladder', t('ladder-command'), 'servers')
      .addStringOption(
        choiceOption('game', t('ladder-option-game'), LADDERS, (ladder) => t(`ladder-option-game-${ladder}`)),
      )
      .addStringOption((option) =>
        option.setName('season').setDescription(t('ladder-option-season')).setAutocomplete(true),
      ),

  guards: [inAllowedChannel],

  run(request) {
    const { options } = request;
    const season =
      labelReadings(options.getString('season') ?? '')
        .at(-1)
        ?.trim()
        .toLowerCase() || 'all-time';
    const ladder = chosen(options, 'game', LADDERS) ?? 'pokemon';
    return showLadder(request, 'public', ladder, 0, season === 'all-time' ? undefined : season);
  },

  autocomplete: (t, _pack, options) => seasonChoices(t, options.getFocused()),

  controls,
  digest: seasonDigest,
};

async function showLadder(
  request: CommandRequest | ControlRequest,
  to: Destination,
  ladder: LadderName,
  page: number,
  season?: string,
): Promise<Answer> {
  const { member, act } = request;
  const inPrivate = 'isInPrivate' in request && request.isInPrivate;
  const shown = await act(ladderPage, ladder, page, season);
  // What a moderator did to the caller is no business of the channel's.
  const isSanctioned = shown.own === 'hidden' || shown.own === 'banned';
  return { to: isSanctioned && !inPrivate ? 'private' : to, view: (t) => ladderView(t, member.id, shown) };
}
