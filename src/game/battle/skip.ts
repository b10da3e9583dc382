import { type Battle, isOver } from '../../engine/battle.js';
import { isSpecialClearlyBetter } from '../../engine/outlook.js';
import { bothSides, type Pair, type Side } from '../../engine/sides.js';
import type { BattleGame, Skip } from '../../model/game.js';

type Skips = Pick<BattleGame, 'skips'>;

export function setSkip(game: Skips, side: Side, skip: Skip | null): void {
  const skips = bothSides((each) => (each === side ? skip : (game.skips?.[each] ?? null)));
  game.skips = skips.some(Boolean) ? skips : undefined;
}

/** The skips as they stand after a turn. Each runs until Special is clearly better for its side. */
export function skipsAfterTurn(skips: Pair<Skip | null>, battle: Battle): Pair<Skip | null> {
  return bothSides((side) => {
    const skip = skips[side];
    if (skip?.state !== 'running') return skip;
    return isOver(battle) || isSpecialClearlyBetter(battle, side) ? { ...skip, state: 'stopped' } : skip;
  });
}

/** The first turn of the skips that have just stopped, if any has. A side that was stopped before has since moved. */
export function firstSkippedTurn({ skips }: Skips): number | undefined {
  const starts = (skips ?? []).flatMap((skip) => (skip?.state === 'stopped' ? skip.fromTurn : []));
  return starts.length > 0 ? Math.min(...starts) : undefined;
}
