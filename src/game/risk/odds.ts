import { healthOnField } from '../../ai/decline.js';
import { quickOdds, quickUpset } from '../../ai/quick-odds.js';
import { cloneRisk, playRound, type RiskMatch, riskWinner } from '../../engine/risk.js';
import type { RiskGame } from '../../model/game.js';
import { rebuildRisk } from '../../model/risk.js';
import { games } from '../../store/tables/game.js';
import type { Action } from '../core/action.js';
import type { Search } from '../core/searches.js';

/**
 * Odds cost time in proportion to the health on the field. One action may spend this much: several times what the
 * shipped units need at any budget, while a pack of huge, feeble units goes without odds for its later rounds.
 */
const ODDS_EFFORT = 6000;

/** Adds the odds that a match's message needs, for the rounds that have just been rolled. */
export function addOdds(action: Action, game: RiskGame, match: RiskMatch): void {
  const winner = riskWinner(match);
  if (winner === undefined) {
    game.odds.push(quickOdds(match) ?? action.search('odds', match));
    return;
  }
  const known = game.odds.length;
  const positions = positionsOf(game, (round) => round >= known).map(({ position }) => position);
  if (positions.length > 0)
    game.odds.push(...(quickUpset(positions, winner) ?? action.search('upset', positions, winner)));
  while (game.odds.length < game.rounds) game.odds.push(null);
  game.odds.push(1 - winner);
}

/** Works out the odds that a finished match went without, for its log, and keeps them. */
export function completeOdds(action: Action, game: RiskGame): void {
  if (!game.odds.includes(null)) return;
  const missing = positionsOf(game, (round) => game.odds[round] === null);
  for (const { round, chance } of action.offload(oddsOf, missing)) game.odds[round] = chance;
  action.transaction.set(games, game.id, game);
}

interface AfterRound {
  round: number;
  position: RiskMatch;
}

/** The positions that are wanted from before the last round, as far as one action's effort goes. */
function positionsOf(game: RiskGame, isWanted: (round: number) => boolean): AfterRound[] {
  const { match, dice } = rebuildRisk({ ...game, rounds: 0 });
  const found: AfterRound[] = [];
  for (let round = 0, effort = 0; round < game.rounds && effort < ODDS_EFFORT; round++) {
    if (isWanted(round)) {
      found.push({ round, position: cloneRisk(match) });
      effort += healthOnField(match);
    }
    playRound(match, dice);
  }
  return found;
}

async function oddsOf(search: Search, positions: AfterRound[]): Promise<{ round: number; chance: number }[]> {
  const odds = [];
  for (const { round, position } of positions) odds.push({ round, chance: await search('odds', position) });
  return odds;
}
