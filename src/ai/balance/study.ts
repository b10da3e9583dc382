import { seededRandom } from '../../engine/random.js';
import { LINE_MODES, type Pack } from '../../engine/rules.js';
import { rankedArena } from './arena.js';
import { findMatchup, type Matchup } from './counters.js';
import { fitPrices, type WinRate, winRates } from './prices.js';

const FITTING_SHARE = 0.3;
const CHECKING_SHARE = 0.15;

export interface Study {
  /** The pack with the prices found. */
  pack: Pack;
  rates: WinRate[];
  /** The win rates at the pack's own prices, when it lists prices that are not the ones found. */
  listedRates?: WinRate[];
  matchups: Matchup[];
}

/** Prices a pack in about `battles` battles, and tests the prices on teams that played no part in setting them. */
export function studyBalance(listed: Pack, seed: number, battles: number, onProgress: (share: number) => void): Study {
  let played = 0;
  let planned = battles;
  const arena = rankedArena(listed, () => onProgress(++played / planned));
  const check = (pack: Pack): WinRate[] => winRates(pack, arena, battles * CHECKING_SHARE, seededRandom(seed, 'check'));

  const pack = fitPrices(listed, arena, battles * FITTING_SHARE, seededRandom(seed, 'fit'));
  const differs = listed.species.some(
    ({ price }, index) => price !== undefined && price !== pack.species[index]!.price,
  );
  if (differs) planned += battles * CHECKING_SHARE;
  const battlesAMode = (battles * (1 - FITTING_SHARE - CHECKING_SHARE)) / LINE_MODES.length;
  return {
    pack,
    rates: check(pack),
    listedRates: differs ? check(listed) : undefined,
    matchups: LINE_MODES.map((mode) => findMatchup(pack, arena, mode, battlesAMode, seededRandom(seed, mode))),
  };
}
