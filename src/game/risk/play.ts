import { draftOffers, OFFERS } from '../../ai/draft.js';
import { seededRandom } from '../../engine/random.js';
import { playRound, riskWinner } from '../../engine/risk.js';
import type { Side } from '../../engine/sides.js';
import type { RiskGame } from '../../model/game.js';
import { drafter, rebuildRisk } from '../../model/risk.js';
import type { Action } from '../core/action.js';
import { checkGameDeadline } from '../core/deadlines.js';
import { restartClock, saveGame } from '../core/games.js';
import { settle, voidResult } from '../core/settle.js';
import { addOdds } from './odds.js';

/** Offers armies to whoever drafts next or, once both have one, opens the fight. */
export async function continueDraft(action: Action, game: RiskGame): Promise<void> {
  const side = drafter(game);
  if (side === undefined) {
    game.offers = [];
    return rollRounds(action, game, game.instant ? Infinity : 0);
  }
  const count = OFFERS[side === game.first ? 0 : 1];
  game.offers = draftOffers(game.units, game.budget, count, seededRandom(game.seed, `offers${side}`));
  if (game.seats[side].ai) {
    return takeOffer(action, game, side, action.search('army', game.units, game.offers, game.armies[game.first]!));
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
  for (let rolled = 0; rolled < count && riskWinner(match) === undefined; rolled++) {
    playRound(match, dice);
    game.rounds++;
  }
  addOdds(action, game, match);
  const winner = riskWinner(match);
  if (winner !== undefined) return settle(action, { kind: 'risk', game, result: { winner, forfeit: false } });
  restartClock(action, game);
  saveGame(action, game);
}

/**
 * A late drafter gets the first offer, and a draft in which neither picks is void. A fight that nobody rolls in is played
 * out: rolling is no choice, and whoever was behind could otherwise void it by waiting.
 */
export async function enforceRiskDeadline(action: Action, game: RiskGame): Promise<void> {
  if (!checkGameDeadline(action, game)) return;
  const side = drafter(game);
  if (side === undefined) return rollRounds(action, game, Infinity);
  if (game.firstPickMissed) return settle(action, { kind: 'risk', game, result: voidResult() });
  if (side === game.first) game.firstPickMissed = true;
  await takeOffer(action, game, side, 0);
}
