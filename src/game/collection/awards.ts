import type { Side } from '../../engine/sides.js';
import type { Result } from '../../model/game.js';
import { type Collector, takeNews } from '../../model/collection/collection.js';
import { rewardBattle, rewardRisk } from '../../model/collection/feats.js';
import { rewardRecord } from '../../model/collection/record.js';
import type { Action } from '../core/action.js';
import type { Ending } from '../core/ending.js';
import { playersOf } from '../players/results.js';

/** Awards badges and shinies, and puts them in the result with any that a mode has awarded since the last game. */
export async function awardBadges(action: Action, ending: Ending): Promise<void> {
  const { result } = ending;
  for (const { side, trainer } of await playersOf(action, ending.game)) {
    if (ending.kind === 'battle') rewardBattle(trainer, ending.game, result, ending.battle, side);
    else rewardRisk(trainer, ending.game, result, side);
    // A forfeit must not be what earns a badge.
    if (!result.forfeit) rewardRecord(trainer);
    announce(result, side, trainer);
  }
}

/** Adds a player's news to what a result tells of. A listener that awards something after `awardBadges` calls it too. */
export function announce(result: Result, side: Side, trainer: Collector): void {
  const news = takeNews(trainer);
  if (!news) return;
  const { badges = [], shinies = 0, ...rest } = result.rewards?.[side] ?? {};
  (result.rewards ??= [null, null])[side] = {
    ...rest,
    ...news,
    badges: [...badges, ...news.badges],
    shinies: shinies + news.shinies,
  };
}
