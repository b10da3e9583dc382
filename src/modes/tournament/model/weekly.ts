import { nextWeekly } from '../../../model/local-time.js';
import type { ServerTournaments } from './server-tournaments.js';
import type { Plan } from './tournament.js';

type Weekly = NonNullable<ServerTournaments['weekly']>;

function entriesOpenMs({ start }: Plan): number {
  return start.kind === 'timed' ? start.minutes * 60_000 : 0;
}

/** It is the start that keeps its local time, even if the clocks change while entries are open. */
export function nextOpening({ plan, anchor }: Pick<Weekly, 'plan' | 'anchor'>, after: number, zone: string): number {
  return nextWeekly(anchor, after + entriesOpenMs(plan), zone) - entriesOpenMs(plan);
}

/** The series whose first tournament opens now. */
export function newWeekly(plan: Plan, now: number, zone: string): Weekly {
  const anchor = now + entriesOpenMs(plan);
  return { plan, anchor, opensAt: nextOpening({ plan, anchor }, now, zone), emptyWeeks: 0 };
}
