import { opposite } from '../../engine/sides.js';
import { type Challenge, type Game, sideOf, type Terms } from '../../model/game.js';
import { LISTS } from '../../model/game-index.js';
import { playerIn } from '../../model/seat.js';
import type { PlayerAction } from '../core/action.js';
import { ownSide } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import { waitingChallenges } from '../core/waiting-challenges.js';
import { isSameSite } from '../servers/places.js';
import { issueChallenge } from './challenges.js';

/** Challenges the other member of a finished game. */
export async function challengeAgain(action: PlayerAction, game: Game, terms: Terms): Promise<Challenge> {
  const opponent = playerIn(game.seats[opposite(ownSide(action, game))]);
  if (!opponent) throw new Refusal('opponent-gone');
  const waiting = [
    ...(await waitingChallenges(action, action.member.id, LISTS.sent)),
    ...(await waitingChallenges(action, action.member.id, LISTS.received)),
  ];
  if (waiting.some((other) => other.terms.game === terms.game && sideOf(other, opponent.id) !== undefined)) {
    throw new Refusal('rematch-pending');
  }
  // The game may have been resumed somewhere that the opponent cannot see.
  if (!isSameSite(action, game)) throw new Refusal('rematch-elsewhere');
  return issueChallenge(action, opponent, terms);
}
