import type { Composer } from '../src/discord/posting/composer.js';
import { languageKeptBy } from '../src/discord/routing/language.js';
import { DUEL_POSTS, type DuelPost, duelToRemindOf, homeOf } from '../src/modes/duel/game/posts.js';
import { findIntactGame } from '../src/game/core/games.js';
import { reminderPost, resultPost } from '../src/modes/duel/views/messages.js';

export const duelComposer: Composer<DuelPost> = {
  topic: DUEL_POSTS,

  async compose(action, id, post) {
    if (post.kind === 'result') {
      const game = await findIntactGame(action, id);
      if (game?.kind !== 'battle') return undefined;
      return {
        kind: 'post',
        channelId: post.channelId,
        language: languageKeptBy(game),
        view: (t) => resultPost(t, game),
      };
    }
    const duel = await duelToRemindOf(action, id);
    const home = duel && homeOf(duel);
    return (
      home && {
        kind: 'post',
        channelId: home.channelId,
        language: languageKeptBy(duel),
        view: (t) => reminderPost(t, duel),
      }
    );
  },
};
