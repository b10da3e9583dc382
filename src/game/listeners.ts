import { isRated } from '../model/risk.js';
import { isRanked } from '../modes/records.js';
import { awardBadges } from './collection/awards.js';
import type { Action, Listener } from './core/action.js';
import type { Ending } from './core/ending.js';
import { modeOf } from './core/mode.js';
import { rateOnLadder } from './ladders/rated-games.js';
import { recordActivity } from './players/activity.js';
import { updateTrainers } from './players/results.js';

/** Everything that hears of a game's end, in order. Each sees what those before it changed. */
export const LISTENERS: readonly Listener[] = [
  updateTrainers,
  tellMode,
  unlessVoid(rateIfRated),
  unlessVoid(awardBadges),
  unlessVoid(recordActivity),
];

function unlessVoid(listener: Listener): Listener {
  return async (action, ending) => (ending.result.void ? undefined : listener(action, ending));
}

async function tellMode(action: Action, ending: Ending): Promise<void> {
  if (ending.kind === 'battle') await modeOf(action, ending.game).onEnd?.(action, ending.game, ending);
}

async function rateIfRated(action: Action, { game, result }: Ending): Promise<void> {
  if (game.kind === 'risk' ? isRated(game) : isRanked(game.purpose))
    result.ratings = await rateOnLadder(action, game, result);
}
