import type { UserCommand } from '../src/discord/routing/command.js';
import { MAY_PLAY } from '../src/discord/routing/guards.js';
import { Refusal } from '../src/game/core/refusal.js';
import { DEALT_FORMAT } from '../src/model/dealt.js';
import { practiceOfferView } from '../src/modes/practice/views/offer.js';
import { allowsDeals } from './dealt-teams.js';
import { startDuel } from './duel.js';

/** Sends a sealed duel from a member's menu. */
export const challengeFromMenu: UserCommand = {
  name: 'Challenge',
  guards: MAY_PLAY,

  run(request, target) {
    if (target.id === request.botId)
      return { to: 'private', view: (t) => practiceOfferView(t, DEALT_FORMAT, allowsDeals(request.pack)) };
    if (target.bot) throw new Refusal('challenge-bot');
    return startDuel(request, target, false);
  },
};
