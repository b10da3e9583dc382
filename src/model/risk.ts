import { type Random, seededRandom } from '../engine/random.js';
import { DEFAULT_BUDGET, playRound, type RiskAttack, type RiskMatch, startRisk } from '../engine/risk.js';
import { opposite, type Side } from '../engine/sides.js';
import type { RiskGame } from './game.js';

/** A winner whose chance was once below this has pulled off an upset. */
export const UPSET_BELOW = 0.3;

export interface RebuiltRisk {
  match: RiskMatch;
  dice: Random;
  rounds: RiskAttack[][];
}

/** The side that has yet to pick an army, first mover first. */
export function drafter({ armies, first }: RiskGame): Side | undefined {
  return [first, opposite(first)].find((side) => armies[side] === null);
}

export function isBetweenMembers(game: RiskGame): boolean {
  return game.seats.every((seat) => !seat.ai);
}

export function isRated(game: RiskGame): boolean {
  return isBetweenMembers(game) && game.budget === DEFAULT_BUDGET;
}

/** Rebuilds a match from its record. Both armies must have been picked. */
export function rebuildRisk(game: RiskGame): RebuiltRisk {
  const match = startRisk(game.units, [game.armies[0]!, game.armies[1]!], game.first);
  const dice = seededRandom(game.seed, 'dice');
  const rounds = Array.from({ length: game.rounds }, () => {
    const attacks: RiskAttack[] = [];
    playRound(match, dice, attacks);
    return attacks;
  });
  return { match, dice, rounds };
}

export function picksMade({ armies }: RiskGame): number {
  return armies.filter((army) => army !== null).length;
}
