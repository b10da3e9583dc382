import type { DigestPart } from '../../discord/posting/digest.js';
import { LINE_MODES, type LineMode } from '../../engine/rules.js';
import { leadersOf, listedName } from '../../game/ladders/leaders.js';
import { PODIUM_PLACES } from '../../model/ladder.js';
import { seasonOf, seasonPlus } from '../../model/seasons.js';
import { controlId } from '../../views/controls.js';
import { podiumLine, shortName } from '../../views/ladders/leaders.js';
import { button } from '../../views/view.js';
import { checkGyms } from './game/reigns.js';
import { memberHolding } from './model/rules.js';
import { gymTable } from './store/tables.js';

/** The gyms that members hold, and last month's podium when it is news. */
export const gymDigest: DigestPart = {
  order: 30,
  catchUp: checkGyms,
  async read(action, serverId, since) {
    const gyms = await action.unlocked.get(gymTable, serverId);
    const held: { mode: LineMode; name: string }[] = [];
    for (const mode of LINE_MODES) {
      const member = gyms && memberHolding(gyms[mode]);
      const name = member && (await listedName(action, serverId, member));
      if (name !== undefined) held.push({ mode, name });
    }
    const period = seasonPlus(seasonOf(action.now), -1);
    const winners =
      seasonOf(since) <= period
        ? await leadersOf(action, serverId, { ladder: 'gyms', period, limit: PODIUM_PLACES })
        : [];
    return (t) => {
      const podium = podiumLine(t, winners);
      const holders = held.map(({ mode, name }) => `${shortName(t, name)}\u00a0(${t('gym-mode', { mode })})`);
      return {
        headline: podium && t('gym-digest-season', { month: t.month(period), podium }),
        text: holders.length > 0 ? t('gym-digest', { holders: holders.join(', ') }) : undefined,
        button: button(t('gym-gyms'), controlId('gyms')),
      };
    };
  },
};
