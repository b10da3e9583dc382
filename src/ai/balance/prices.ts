import { teamPrice } from '../../engine/budget.js';
import { pick, type Random } from '../../engine/random.js';
import { CRITERIA, LINE_MODES, type Pack, type Species } from '../../engine/rules.js';
import type { Arena } from './arena.js';
import { teamMaker } from './teams.js';

/** One outstanding species can take half the scale, and the rest must still be told apart. */
const TOP_PRICE = 50;
/** Prices are fitted in tenths of a point, so that they are rounded only at the end. */
const FITTING_PARTS = 10;
/** How much of each round's error is corrected. The late, small steps average the noise away. */
const STEPS = [1, 1, 1, 1, 0.7, 0.5, 0.35, 0.25];
/** A roster whose strengths differ by less than this keeps prices near the middle, and noise is not magnified. */
const LEAST_SPREAD = 0.4;

export interface WinRate {
  /** Battles in which the species was on one side only. */
  battles: number;
  /** Its team's share of those, a draw counting half. Even when there were none. */
  rate: number;
}

/**
 * The pack with a fair price on every species. Prices start equal, and each round raises those of the species whose
 * teams still beat teams of the same total price, and lowers the others.
 */
export function fitPrices(pack: Pack, arena: Arena, battles: number, random: Random): Pack {
  let strengths = pack.species.map(() => 0);
  for (const step of STEPS) {
    const rates = winRates(priced(pack, strengths, FITTING_PARTS), arena, battles / STEPS.length, random);
    strengths = strengths.map((strength, index) => strength + step * (rates[index]!.rate - 0.5));
  }
  return priced(pack, strengths, 1);
}

/** Each species' win rate, in roster order. Random legal teams of the same total price meet once in every mode. */
export function winRates(pack: Pack, arena: Arena, battles: number, random: Random): WinRate[] {
  const tallies = new Map(pack.species.map((species) => [species, { battles: 0, score: 0 }]));
  const credit = (team: Species[], foes: Species[], score: number): void => {
    for (const species of team) {
      if (foes.includes(species)) continue;
      const tally = tallies.get(species)!;
      tally.battles += LINE_MODES.length;
      tally.score += score;
    }
  };
  const makeTeam = teamMaker(withRoomToDiffer(pack), random);
  const waiting = new Map<number, Species[]>();
  for (let played = 0; played < battles; ) {
    const team = makeTeam();
    const price = teamPrice(team);
    const foes = waiting.get(price);
    if (!foes) {
      waiting.set(price, team);
      continue;
    }
    waiting.delete(price);
    const criterion = pick(random, CRITERIA);
    const score = LINE_MODES.reduce((total, mode) => total + arena(team, foes, mode, criterion), 0);
    credit(team, foes, score);
    credit(foes, team, LINE_MODES.length - score);
    played += LINE_MODES.length;
  }
  return [...tallies.values()].map(({ battles, score }) => ({ battles, rate: battles > 0 ? score / battles : 0.5 }));
}

/** In a tiny pack every full team is much the same, which shows nothing, so teams hold at most half the roster. */
function withRoomToDiffer(pack: Pack): Pack {
  const teamLimit = Math.min(pack.rules.teamLimit, Math.max(1, Math.floor(pack.species.length / 2)));
  return { ...pack, rules: { ...pack.rules, teamLimit } };
}

function priced(pack: Pack, strengths: number[], partsAPoint: number): Pack {
  const [weakest, strongest] = [Math.min(...strengths), Math.max(...strengths)];
  const spread = Math.max(strongest - weakest, LEAST_SPREAD);
  const floor = (weakest + strongest - spread) / 2;
  const species = pack.species.map((one, index) => ({
    ...one,
    price: Math.round(partsAPoint * (1 + ((strengths[index]! - floor) / spread) * (TOP_PRICE - 1))),
  }));
  return { ...pack, species };
}
