import type { DigestPart } from '../../discord/posting/digest.js';
import type { Action } from '../../game/core/action.js';
import { type Leader, leadersOf } from '../../game/ladders/leaders.js';
import { dayAfter, dayOf } from '../../model/days.js';
import { controlId } from '../../views/controls.js';
import { shortName } from '../../views/ladders/leaders.js';
import { button } from '../../views/view.js';

const MOST_NAMED = 8;
const MOST_READ = 50;

/** Today's board lists whoever solved yesterday's or today's. Tomorrow's lists only the latter, who are a day ahead. */
async function yesterdaysSolvers(action: Action, serverId: string): Promise<{ name?: string; streak: number }[]> {
  const today = dayOf(action.now);
  const listedOn = (period: string): Promise<Leader[]> =>
    leadersOf(action, serverId, { ladder: 'daily', period, limit: MOST_READ });
  const solvedToday = new Set((await listedOn(dayAfter(today))).map(({ id }) => id));
  return (await listedOn(today))
    .map(({ id, name, score: [streak = 0] }) => ({ name, streak: solvedToday.has(id) ? streak - 1 : streak }))
    .filter(({ streak }) => streak > 0)
    .sort((one, other) => other.streak - one.streak);
}

export const dailyDigest: DigestPart = {
  order: 10,

  async read(action, serverId) {
    const solvers = await yesterdaysSolvers(action, serverId);
    return (t) => {
      const named = solvers
        .slice(0, MOST_NAMED)
        // The word joiner keeps a line from breaking between the flame and its number.
        .map(({ name, streak }) => shortName(t, name) + (streak > 1 ? `\u00a0🔥\u2060${streak}` : ''));
      const listed = solvers.length > MOST_NAMED ? [...named, '…'] : named;
      return {
        text: listed.length > 0 ? t('daily-digest', { solvers: listed.join(', ') }) : undefined,
        button: button(t('daily-button-open'), controlId('puzzle-open')),
      };
    };
  },
};
