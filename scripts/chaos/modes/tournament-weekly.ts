import { days } from '../../../src/model/days.js';
import { createdAt } from '../../../src/model/game-id.js';
import { tournamentsIn } from '../../../src/modes/tournament/model/server-tournaments.js';
import { isActive } from '../../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import { JOIN } from '../../buttons.js';
import type { Round } from '../round.js';

/** What a round did to a weekly series that was there throughout. */
interface Week {
  serverId: string;
  name: string;
  dueAt: number;
  /** How far its next opening has moved. */
  weeksOn: number;
  /** The ids of its new tournaments, whether they are stored or were only shown. */
  opened: string[];
  /** Whether no other tournament can have been in its way. */
  wasClear: boolean;
}

export function weeksIn({ before, after, ledger }: Round): Week[] {
  return [...before.all(tournamentRecords)].flatMap(([serverId, { weekly, latest }]) => {
    const now = after.all(tournamentRecords).get(serverId);
    if (!weekly || !latest || now?.weekly?.anchor !== weekly.anchor) return [];
    const { name } = weekly.plan;
    const stored = tournamentsIn(now).flatMap(({ id, plan }) => (plan.name === name ? id : []));
    const shown = [...ledger.shown].flatMap(([customId, { embeds }]) =>
      JOIN.test(customId) && embeds[0]?.title?.endsWith(name) ? customId.split(':')[1]! : [],
    );
    const endedAt = now.latest?.stage === 'finished' ? now.history[0]!.endedAt : Infinity;
    // An end dated before the round began follows a step back of the clock, and may have come after the opening.
    const hadEnded = !isActive(latest) || (before.readAt <= endedAt && endedAt < weekly.opensAt);
    return {
      serverId,
      name,
      dueAt: weekly.opensAt,
      weeksOn: (now.weekly.opensAt - weekly.opensAt) / days(7),
      opened: [...new Set([...stored, ...shown])].filter((id) => createdAt(id) > createdAt(latest.id)),
      wasClear: hadEnded && now.latest?.id === latest.id,
    };
  });
}

/** A series opens once when its week comes, unless another tournament is on. No clocks change during the run. */
export function* weeklyFaults(round: Round): Iterable<string> {
  for (const { serverId, dueAt, weeksOn, opened, wasClear } of weeksIn(round)) {
    const series = `the weekly tournament of ${serverId}`;
    const weeksDue = Math.floor((round.after.readAt - dueAt) / days(7)) + 1;
    if (weeksOn !== 0 && (!Number.isInteger(weeksOn) || weeksOn < 0 || weeksOn > weeksDue))
      yield `Out of step: ${series}`;
    if (opened.some((id) => createdAt(id) < dueAt)) yield `Too early: ${series}`;
    if (opened.length > weeksOn) yield `Doubled: ${series}`;
    if (weeksOn !== 0 && wasClear) yield `Lost: a week of ${series}`;
    if (weeksOn === 0 && dueAt < round.before.readAt) yield `Stuck: ${series} never opens`;
  }
}
