import type { Composer, Outgoing } from '../src/discord/posting/composer.js';
import { languageKeptBy } from '../src/discord/routing/language.js';
import { isReady } from '../src/game/battle/turns.js';
import type { Action } from '../src/game/core/action.js';
import { findIntactGame } from '../src/game/core/games.js';
import { battleToPost, eventOf, notePost } from '../src/modes/tournament/game/posts.js';
import { type Event, TOURNAMENT_POSTS } from '../src/modes/tournament/game/record.js';
import type { EventPost, TournamentPost } from '../src/modes/tournament/model/posts.js';
import {
  championMember,
  isActive,
  isCurrentRound,
  type PrizeOutcome,
  roundClock,
} from '../src/modes/tournament/model/tournament.js';
import { tournamentView } from '../src/modes/tournament/views/card.js';
import {
  battlePost,
  clockStartedPost,
  endPost,
  pastRoundPost,
  roundPost,
} from '../src/modes/tournament/views/posts.js';
import { resultPost } from '../src/modes/tournament/views/sealed.js';

export const tournamentComposer: Composer<TournamentPost, PrizeOutcome> = {
  topic: TOURNAMENT_POSTS,

  async compose(action, serverId, post) {
    if (post.kind === 'take-back-prize')
      return { kind: 'request', send: ({ roles }) => roles.takeBack({ serverId, roleId: post.roleId }, post.userId) };
    const event = await eventOf(action, serverId, post);
    return event && composeFor(action, event, post);
  },

  async onOutcome(action, serverId, post, outcome) {
    if (post.kind !== 'take-back-prize') await notePost(action, serverId, post, outcome);
  },
};

/** Nothing for a post that events have overtaken. */
async function composeFor(action: Action, event: Event, post: EventPost): Promise<Outgoing<PrizeOutcome> | undefined> {
  const { tournament } = event;
  const to = { channelId: tournament.plan.channelId, language: languageKeptBy(tournament.plan) };
  switch (post.kind) {
    case 'announce':
      return isActive(tournament) ? { ...to, kind: 'post', view: (t) => tournamentView(t, event) } : undefined;
    case 'redraw': {
      const messageId = tournament.announcementId;
      return messageId ? { ...to, kind: 'edit', messageId, view: (t) => tournamentView(t, event) } : undefined;
    }
    case 'round': {
      if (!isCurrentRound(tournament, post.round)) return undefined;
      const started = { ...tournament, clock: roundClock(tournament, action.now) };
      return { ...to, kind: 'post', view: (t) => roundPost(t, started) };
    }
    case 'redraw-round': {
      const { round, messageId } = post;
      if (isCurrentRound(tournament, round))
        return { ...to, kind: 'edit', messageId, view: (t) => roundPost(t, tournament) };
      return { ...to, kind: 'edit', messageId, view: (t) => pastRoundPost(t, tournament, round) };
    }
    case 'battle': {
      const game = await battleToPost(action, tournament, post.gameId);
      return game && { ...to, kind: 'post', game, view: (t) => battlePost(t, tournament, game) };
    }
    case 'result': {
      const game = await findIntactGame(action, post.gameId);
      if (game?.kind !== 'battle') return undefined;
      return { ...to, kind: 'post', game, view: (t) => resultPost(t, tournament, game) };
    }
    case 'clock-started': {
      const game = await battleToPost(action, tournament, post.gameId);
      const userId = game?.seats[post.side].userId;
      if (game?.deadline === undefined || userId === undefined || isReady(game, post.side)) return undefined;
      return { ...to, kind: 'post', view: (t) => clockStartedPost(t, tournament, game, userId) };
    }
    case 'prize':
      return passPrize(event);
    case 'end':
      return { ...to, kind: 'post', view: (t) => endPost(t, event) };
  }
}

function passPrize({ record, tournament }: Event): Outgoing<PrizeOutcome> | undefined {
  const prize = { ...tournament.plan.prize!, serverId: record.serverId };
  const from = record.holders.find(({ roleId }) => roleId === prize.roleId)?.userId;
  const to = championMember(tournament)?.id;
  return to === undefined ? undefined : { kind: 'request', send: ({ roles }) => roles.pass(prize, { from, to }) };
}
