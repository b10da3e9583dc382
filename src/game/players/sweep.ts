import type { Game } from '../../model/game.js';
import { sweepCarriedUsage } from '../core/carried-usage.js';
import type { GameService } from '../core/service.js';
import { sweepEndedBans } from '../moderation/sanctions.js';
import { checkErasures } from './erasure-checks.js';

/** Deletes what is no longer needed about users. After each step, it yields the games whose messages are out of date. */
export async function* sweepPersonalData(
  service: GameService,
  report: (error: unknown) => void,
): AsyncIterable<Game[]> {
  await sweepCarriedUsage(service).catch(report);
  await sweepEndedBans(service).catch(report);
  yield* checkErasures(service, report);
}
