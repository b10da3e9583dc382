import type { DigestPart } from '../../discord/posting/digest.js';
import { type Leader, leadersOf } from '../../game/ladders/leaders.js';
import { days } from '../../model/days.js';
import { PODIUM_PLACES } from '../../model/ladder.js';
import { controlId } from '../../views/controls.js';
import { podiumLine } from '../../views/ladders/leaders.js';
import { lines, relativeTime } from '../../views/text.js';
import { button } from '../../views/view.js';
import { ensureWeek } from './game/weeks.js';
import { lastWeekOf, weekEndsAt, weekOf } from './model/weeks.js';

/** Any earlier, and the deadline is the same noise every day. */
const ENDING_DAYS = 2;

/** It names the twist, which the lobby shows for free, and nothing of the route or of anyone's team. */
export const expeditionDigest: DigestPart = {
  order: 20,

  async read(action, serverId, since) {
    const week = weekOf(action.now);
    const bestOf = (period: string): Promise<Leader[]> =>
      leadersOf(action, serverId, { ladder: 'expedition', period, limit: PODIUM_PLACES });
    const expedition = await ensureWeek(action, week);
    const isEnding = weekEndsAt(week) - action.now <= days(ENDING_DAYS);
    const leaders = await bestOf(week);
    const winners = weekOf(since) < week ? await bestOf(lastWeekOf(action.now)) : [];
    return (t) => {
      const podium = podiumLine(t, winners);
      const headline = podium && t('expedition-digest-winners', { podium });
      if (!expedition) return { headline };
      const twist = t(`expedition-twist-${expedition.twist}`);
      const leading = podiumLine(t, leaders);
      const toBeat = { cleared: leaders[0]?.score[0] ?? 0, stages: expedition.route.stages.length };
      return {
        headline,
        text: lines(
          isEnding
            ? t('expedition-digest-ending', { twist, when: relativeTime(weekEndsAt(week)) })
            : t('expedition-digest', { twist }),
          leading && t('expedition-digest-leaders', { podium: leading, ...toBeat }),
        ),
        button: button(t('expedition-button-open'), controlId('expedition-open')),
      };
    };
  },
};
