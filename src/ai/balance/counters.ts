import { randomRankedTeam } from '../../engine/budget.js';
import { type Random, shuffled } from '../../engine/random.js';
import { CRITERIA, type LineMode, type Pack, type Species } from '../../engine/rules.js';
import type { Arena } from './arena.js';
import { TeamSearch } from './search.js';

/** How a mode's battles are shared out. The rest go on scoring the two teams against opponents new to them. */
const BEST_TEAM_SHARE = 0.85;
const COUNTER_SHARE = 0.11;

export interface Matchup {
  mode: LineMode;
  best: Species[];
  /** The best team's score against random legal teams. */
  againstRandom: number;
  counter: Species[];
  /** The counter's score against the best team, over every criterion. */
  againstBest: number;
  /** The same when the best team is picked in a random order. */
  againstShuffled: number;
}

/** Searches for the legal team that best beats random legal teams, then for the legal team that best beats that one. */
export function findMatchup(pack: Pack, arena: Arena, mode: LineMode, battles: number, random: Random): Matchup {
  const search = new TeamSearch(pack, arena, mode, random);
  const testBattles = (battles * (1 - BEST_TEAM_SHARE - COUNTER_SHARE)) / 2;
  const randomTeam = (): Species[] => randomRankedTeam(pack, random);
  const best = search.bestAgainst(randomTeam, battles * BEST_TEAM_SHARE);
  // These battles have no dice, so many teams beat one fixed order by accident. A real counter beats the others too.
  const reordered = (): Species[] => shuffled(random, best);
  const counter = search.bestAgainst(() => (random.below(2) === 0 ? best : reordered()), battles * COUNTER_SHARE);
  return {
    mode,
    best,
    againstRandom: search.score(best, randomTeam, testBattles),
    counter,
    againstBest: search.score(counter, () => best, CRITERIA.length),
    againstShuffled: search.score(counter, reordered, testBattles),
  };
}
