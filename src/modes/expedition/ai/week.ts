import { Effort } from '../../../ai/effort.js';
import type { Computation } from '../../../ai/scheduler.js';
import { type Random, seededRandom } from '../../../engine/random.js';
import type { Pack } from '../../../engine/rules.js';
import { type Expedition, type Route, type Twist, TWISTS } from '../model/rules.js';
import { WEEK, weeksBetween } from '../model/weeks.js';
import { fallsToLuck, findWinningLine, stagesWithoutThinking } from './proof.js';
import { drawRoute } from './route.js';
import { twisted } from './twists.js';

const DRAWS_A_TWIST = 60;
/** Taking the first offer every time must win the first stage, and fall before this one is won. */
const OUT_OF_REACH = 10;
const LUCKY_RUNS_TO_TRY = 12;
/** A week whose twist is the first of `TWISTS`. */
const FIRST_OF_CYCLE = '2026-W05';

/**
 * The expedition of an ISO week, written as 2027-W01. It repeats last week's twist only if no other will do, and is
 * undefined only if the pack seems to admit none.
 */
export function* weeklyExpedition(pack: Pack, week: string, lastTwist?: Twist): Computation<Expedition | undefined> {
  const random = seededRandom(week, 'expedition');
  const effort = new Effort(Infinity);
  for (const twist of twistsToTry(week, lastTwist)) {
    for (let draw = 0; draw < DRAWS_A_TWIST; draw++) {
      const terrain = twisted(pack, twist, random);
      const route = terrain && drawRoute(terrain, random);
      if (!route || !(yield* needsThought(route, random))) continue;
      const line = yield* findWinningLine(route, random, effort);
      if (line) return { twist, route, line };
    }
  }
  return undefined;
}

function* needsThought(route: Route, random: Random): Computation<boolean> {
  const cleared = stagesWithoutThinking(route);
  yield;
  if (cleared === 0 || cleared >= OUT_OF_REACH) return false;
  for (let run = 0; run < LUCKY_RUNS_TO_TRY; run++) {
    if (fallsToLuck(route, random)) return false;
    yield;
  }
  return true;
}

/** The twists take turns, and one that this pack cannot use passes to the next. */
export function twistsToTry(week: string, lastTwist?: Twist): Twist[] {
  if (!WEEK.test(week)) throw new RangeError(`A week is written as 2027-W01, not "${week}".`);
  const first = weeksBetween(FIRST_OF_CYCLE, week) % TWISTS.length;
  const inTurn = [...TWISTS.slice(first), ...TWISTS.slice(0, first)];
  return inTurn.sort((a, b) => Number(a === lastTwist) - Number(b === lastTwist));
}
