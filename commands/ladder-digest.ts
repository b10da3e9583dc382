import type { DigestPart } from '../src/discord/posting/digest.js';
import { leadersOf } from '../src/game/ladders/leaders.js';
import { PODIUM_PLACES } from '../src/model/ladder.js';
import { seasonOf, seasonPlus } from '../src/model/seasons.js';
import { RATED_LADDERS } from '../src/model/standing.js';
import { boardOf } from '../src/views/ladders/boards.js';
import { podiumLine } from '../src/views/ladders/leaders.js';
import { lines } from '../src/views/text.js';

/** A season's first post leads with the podiums of the one before. */
export const seasonDigest: DigestPart = {
  order: 0,

  async read(action, serverId, since) {
    if (seasonOf(since) >= seasonOf(action.now)) return () => ({});
    const period = seasonPlus(seasonOf(action.now), -1);
    const podiums = await Promise.all(
      RATED_LADDERS.map(async (ladder) => ({
        ladder,
        rows: await leadersOf(action, serverId, { ladder, period, limit: PODIUM_PLACES }),
      })),
    );
    return (t) => {
      const headlines = podiums.map(({ ladder, rows }) => {
        const podium = podiumLine(t, rows);
        return (
          podium && t('ladder-digest-season', { ladder: boardOf(t, ladder).title, month: t.month(period), podium })
        );
      });
      return { headline: lines(...headlines) || undefined };
    };
  },
};
