import { draftOffers, OFFERS } from '../../ai/draft.js';
import { healthOf } from '../../ai/odds.js';
import { search } from '../../ai/search-thread.js';
import { seededRandom } from '../../engine/random.js';
import { playRound, riskWinner } from '../../engine/risk.js';
import { type Side, SIDES } from '../../engine/sides.js';
import type { Result, RiskGame } from '../../model/game.js';
import { drafter, isRated, rebuildRisk } from '../../model/risk.js';
import { playerIn } from '../../model/seat.js';
import { unlessDamaged } from '../core/damaged.js';
import { isOverdue, restartClock, saveGame } from '../core/games.js';
import type { Action } from '../core/service.js';
import { rateOnLadder } from '../ladders/rated-games.js';
import { editTrainer } from '../players/trainers.js';

/**
 * Odds cost time in proportion to the health on the field. One action may spend this much: several times what the
 * shipped units need at any budget, while a pack of huge, feeble units goes without odds for its middle rounds.
 */
const ODDS_EFFORT = 6000;

/** Offers armies to whoever drafts next or, once both have one, opens the fight. */
export async function continueDraft(action: Action, game: RiskGame): Promise<void> {
  const side = drafter(game);
  if (side === undefined) {
    game.offers = [];
    game.odds = [await search('odds', rebuildRisk(game).match)];
    return rollRounds(action, game, game.instant ? Infinity : 0);
  }
  const count = OFFERS[side === game.first ? 0 : 1];
  game.offers = draftOffers(game.units, game.budget, count, seededRandom(game.seed, `offers${side}`));
  if (game.seats[side].pilot) {
    return takeOffer(action, game, side, await search('army', game.units, game.offers, game.armies[game.first]!));
  }
  restartClock(action, game);
  saveGame(action, game);
}

export function takeOffer(action: Action, game: RiskGame, side: Side, offer: number): Promise<void> {
  game.armies[side] = game.offers[offer]!;
  return continueDraft(action, game);
}

export async function rollRounds(action: Action, game: RiskGame, count: number): Promise<void> {
  const { match, dice } = rebuildRisk(game);
  let effort = 0;
  for (let rolled = 0; rolled < count && riskWinner(match) === undefined; rolled++) {
    playRound(match, dice);
    game.rounds++;
    const winner = riskWinner(match);
    if (winner !== undefined) game.odds.push(1 - winner);
    else game.odds.push(effort < ODDS_EFFORT ? await search('odds', match) : null);
    effort += healthOf(match.forces[0]) + healthOf(match.forces[1]);
  }
  const winner = riskWinner(match);
  if (winner !== undefined) return finishRisk(action, game, { winner, forfeit: false });
  restartClock(action, game);
  saveGame(action, game);
}

/** A late drafter gets the first offer; a fight that nobody rolls in is played out. */
export async function enforceRiskDeadline(action: Action, game: RiskGame): Promise<void> {
  if (!isOverdue(action, game)) return;
  const side = drafter(game);
  await (side === undefined ? rollRounds(action, game, Infinity) : takeOffer(action, game, side, 0));
}

export async function finishRisk(action: Action, game: RiskGame, result: Result): Promise<void> {
  game.result = result;
  delete game.deadline;
  for (const side of SIDES) {
    const member = playerIn(game.seats[side]);
    const trainer = member && (await unlessDamaged(action, editTrainer(action, member.id)));
    if (trainer) trainer.risk[result.winner === side ? 'wins' : 'losses']++;
  }
  if (isRated(game)) result.ratings = await rateOnLadder(action, game, result);
  saveGame(action, game);
}
