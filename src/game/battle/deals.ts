import { canDeal, swapSides } from '../../ai/deal.js';
import type { BattleSetup } from '../../engine/battle.js';
import type { Format } from '../../engine/line.js';
import type { Side } from '../../engine/sides.js';
import type { DealtTeams } from '../../model/dealt.js';
import type { BattleGame } from '../../model/game.js';
import { games } from '../../store/tables/game.js';
import type { Action } from '../core/action.js';
import { Refusal } from '../core/refusal.js';

export function requireDeal({ pack }: Action, format: Format): void {
  if (!canDeal(pack, format)) throw new Refusal('no-deal');
}

export function dealAfresh(action: Action, { mode, criterion }: Format): BattleSetup {
  requireDeal(action, { mode, criterion });
  return action.search('deal', action.pack, { mode, criterion }, action.newSeed())!;
}

/** A deal the other way round, with whoever had `side` now on side 0. Each deal gives this only once. */
export function takeSwap(
  action: Action,
  game: BattleGame & { purpose: DealtTeams },
  side: Side,
): BattleSetup | undefined {
  if (!game.purpose.canSwap) return undefined;
  delete game.purpose.canSwap;
  action.transaction.set(games, game.id, game);
  return side === 0 ? swapSides(game.setup) : game.setup;
}
