import { opposite, type Pair } from '../../../engine/sides.js';
import { drawPool } from '../../../game/battle/sealed.js';
import { requireRoom } from '../../../game/challenges/challenges.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { gamesListed } from '../../../game/core/game-index.js';
import { findIntactGame, loadGame, newGame, ownSide, saveGame, setDeadline } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { addToIndex } from '../../../game/core/retention.js';
import { waitingChallenges } from '../../../game/core/waiting-challenges.js';
import { requireMayChallenge } from '../../../game/moderation/challenges.js';
import { isSameSite, requireCompany } from '../../../game/servers/places.js';
import { requireServer } from '../../../game/servers/settings.js';
import { type BattleOf, isBattleOf } from '../../../model/battle.js';
import { DUEL_SECONDS, type Duel, isDuel, sideOf } from '../../../model/game.js';
import { LISTS } from '../../../model/game-index.js';
import { type GameList, PLAYED_DUELS } from '../../../model/mode-facts.js';
import { type Member, playerIn, seatOf } from '../../../model/seat.js';

/**
 * A duel for the caller to pick a line in, which nobody else hears of until it is sealed. With no opponent, it is open
 * to anyone here. Asking again gives the same pool, so that a line begun on another device still fits.
 */
export async function draftDuel(
  action: PlayerAction,
  opponent: Member | undefined,
  ranked: boolean,
  rematchScore?: Pair<number>,
): Promise<Duel> {
  const { member } = action;
  if (opponent?.id === member.id) throw new Refusal('challenge-self');
  await requireMaySend(action, opponent, ranked);
  const earlier = await duelBetween(action, LISTS.drafts, member, opponent);
  const duel: Duel = {
    kind: 'challenge',
    ...newGame(action, { from: 'player', id: earlier?.id }),
    seats: [seatOf(member), opponent ? seatOf(opponent) : { character: 'anyone' }],
    terms: {
      game: 'duel',
      stage: 'draft',
      ranked,
      pool: earlier?.terms.pool ?? drawPool(action),
      line: [],
      isRematch: rematchScore !== undefined,
      score: rematchScore ?? [0, 0],
    },
  };
  if (!earlier)
    for (const { id } of opponent ? [member, opponent] : [member]) await addToIndex(action, id, LISTS.drafts, duel.id);
  setDeadline(action, duel, DUEL_SECONDS);
  saveGame(action, duel);
  return duel;
}

/** Asked before the picking, so that none is wasted, and again when the line is sealed. */
export async function requireMaySend(
  action: PlayerAction,
  opponent: Member | undefined,
  ranked: boolean,
): Promise<void> {
  requireCompany(action);
  if (ranked) requireServer(action);
  await requireMayChallenge(action, opponent, { game: 'duel', ranked });
  if (await duelBetween(action, LISTS.duelsSent, action.member, opponent))
    throw new Refusal(opponent ? { code: 'duel-waiting', who: opponent.name } : 'duel-open-waiting');
  await requireRoom(action, action.member, LISTS.duelsSent);
  if (opponent) await requireRoom(action, opponent, LISTS.duelsReceived);
}

/** A new duel with the other player of a finished one. If they have already sent the rematch, it is that one. */
export async function duelAgain(action: PlayerAction, battleId: string): Promise<Duel> {
  const game = await loadGame(action, battleId, 'battle');
  if (!isBattleOf('duel', game)) throw new Refusal('unknown-control');
  const opponent = playerIn(game.seats[opposite(ownSide(action, game))]);
  if (!opponent) throw new Refusal('opponent-gone');
  if (!isSameSite(action, game)) throw new Refusal('rematch-elsewhere');
  const theirs = await duelBetween(action, LISTS.duelsReceived, opponent, action.member);
  if (theirs?.terms.isRematch) return theirs;
  // The score goes on from their latest duel, or Rematch on an older one would take back a loss.
  const latest = (await latestDuelWith(action, opponent)) ?? game;
  const [side, { score }] = [ownSide(action, latest), latest.purpose];
  return draftDuel(action, opponent, game.purpose.ranked, [score[side], score[opposite(side)]]);
}

/** One that waits in this place, in one of the caller's lists. */
async function duelBetween(
  action: PlayerAction,
  list: GameList,
  challenger: Member,
  opponent: Member | undefined,
): Promise<Duel | undefined> {
  return (await waitingChallenges(action, action.member.id, list))
    .filter(isDuel)
    .find(
      (duel) =>
        isSameSite(action, duel) && duel.seats[0].userId === challenger.id && duel.seats[1].userId === opponent?.id,
    );
}

async function latestDuelWith(action: PlayerAction, opponent: Member): Promise<BattleOf<'duel'> | undefined> {
  for (const id of (await gamesListed(action, action.member.id, PLAYED_DUELS)).toReversed()) {
    const game = await findIntactGame(action, id);
    if (isBattleOf('duel', game) && isSameSite(action, game) && sideOf(game, opponent.id) !== undefined) return game;
  }
  return undefined;
}
