import { days } from '../../src/model/days.js';
import { type Game, isDuel } from '../../src/model/game.js';
import { drafter } from '../../src/model/risk.js';
import { playerIn } from '../../src/model/seat.js';
import { games } from '../../src/store/tables/game.js';
import type { Timed } from './mode.js';
import { MODE_CHAOS } from './modes.js';
import type { State } from './state.js';

export const CHALLENGE_SECONDS = 20;
/** An outage may take a tenth of a deadline's time without its being given again. */
const FAIR_SHARE = 0.9;

export function timedIn(state: State): Timed[] {
  return [
    ...[...state.all(games).values()].flatMap(timedGame),
    ...MODE_CHAOS.flatMap(({ timed }) => timed?.(state) ?? []),
  ];
}

function timedGame(game: Game): Timed[] {
  const { id, serverId, deadline: at } = game;
  if (at === undefined) return [];
  const userIds = game.seats.flatMap((seat) => playerIn(seat)?.id ?? []);
  const common = { id, serverId, shard: game.outside?.shard, at, userIds };
  if (isDuel(game)) {
    const kind = game.terms.stage === 'sealed' ? 'sealed duel' : 'unsent duel';
    return [{ ...common, kind, lengthMs: days(2), againMs: days(1), awaitsLook: !!game.outside, progress: kind }];
  }
  if (game.kind === 'challenge')
    return [{ ...common, kind: 'challenge', lengthMs: CHALLENGE_SECONDS * 1000, progress: '' }];
  const lengthMs = game.turnSeconds! * 1000;
  if (game.kind === 'battle')
    return [
      {
        ...common,
        kind: 'battle',
        lengthMs,
        progress: JSON.stringify([game.choices, game.pending, game.auto, game.skips]),
      },
    ];
  const kind = drafter(game) === undefined ? 'Risk match' : 'draft';
  return [{ ...common, kind, lengthMs, progress: JSON.stringify([game.armies, game.rounds]) }];
}

/** `ran out` is a deadline that may have been given again in full, and missed, before the database was next read. */
export type Fate = 'waiting' | 'given again' | 'ran out' | 'decided';

/** What has become of deadlines that an outage passed over, which ended at `end` or later. */
export function fatesOf(passed: Timed[], end: number, after: State): [Timed, Fate][] {
  const current = new Map(timedIn(after).map((timed) => [timed.id, timed]));
  return passed.map((was) => {
    const now = current.get(was.id);
    const fair = end + (was.againMs ?? was.lengthMs) * FAIR_SHARE;
    if (now?.progress !== was.progress) return [was, after.readAt < fair ? 'decided' : 'ran out'];
    // A clock that was set back leaves it too far off.
    return [was, now.at >= fair && now.at <= after.readAt + was.lengthMs ? 'given again' : 'waiting'];
  });
}
