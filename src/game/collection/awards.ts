import { takeNews } from '../../model/collection/collection.js';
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
    const news = takeNews(trainer);
    if (news) (result.rewards ??= [null, null])[side] = news;
  }
}
