import { opposite } from '../../engine/sides.js';
import type { BattleGame, Game, RiskGame, Terms } from '../../model/game.js';
import { isRanked } from '../../model/modes/index.js';
import { playerIn } from '../../model/seat.js';
import { games } from '../../store/tables/game.js';
import { ownSide } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import type { PlayerAction } from '../core/service.js';
import { issueChallenge, openChallenges } from '../modes/challenge/challenges.js';
import { startPractice } from '../modes/practice/practice.js';
import { beginRisk } from '../risk/matches.js';
import { finishedGame, retryFrom } from './history.js';

/** Plays the computer again at once, or challenges the other member on the same terms. */
export async function rematch(action: PlayerAction, id: string): Promise<Game> {
  const game = await finishedGame(action, id, 'battle', 'risk');
  const seat = game.seats[opposite(ownSide(action, game))];
  if (seat.pilot) {
    if (game.kind === 'risk') return rematchRisk(action, game);
    if (game.purpose.type === 'retry') return retryFrom(action, id, game.purpose.fromTurn);
    if (seat.pilot.kind !== 'search') throw new Refusal('unknown-control');
    const rival = seat.userId === undefined ? undefined : { id: seat.userId, name: seat.name };
    return startPractice(action, game.setup, seat.pilot.difficulty, rival);
  }

  const opponent = playerIn(seat);
  if (!opponent) throw new Refusal('opponent-gone');
  const terms = termsOf(game);
  const open = [
    ...(await openChallenges(action, action.member.id, 'sent')),
    ...(await openChallenges(action, action.member.id, 'received')),
  ];
  if (
    open.some((other) => other.terms.game === terms.game && other.seats.some(({ userId }) => userId === opponent.id))
  ) {
    throw new Refusal('rematch-pending');
  }
  // The game may have been resumed somewhere that the opponent cannot see.
  if (action.serverId !== game.serverId) throw new Refusal('rematch-elsewhere');
  return issueChallenge(action, opponent, terms);
}

function rematchRisk(action: PlayerAction, game: RiskGame): Promise<RiskGame> {
  if (game.rematched) throw new Refusal('rematch-played');
  game.rematched = true;
  action.transaction.set(games, game.id, game);
  return beginRisk(action, game);
}

function termsOf(game: BattleGame | RiskGame): Terms {
  const { instant } = game;
  if (game.kind === 'risk') return { game: 'risk', instant, budget: game.budget };
  return {
    game: 'pokemon',
    instant,
    mode: game.setup.mode,
    criterion: game.setup.criterion,
    ranked: isRanked(game.purpose),
  };
}
