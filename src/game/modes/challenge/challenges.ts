import { battleRules } from '../../../engine/rules.js';
import { bothSides, type Pair } from '../../../engine/sides.js';
import type { BattleGame, Challenge, Game, Terms } from '../../../model/game.js';
import { type GameList, LISTS } from '../../../model/game-index.js';
import { type Member, playerIn, seatOf } from '../../../model/seat.js';
import { requireFree } from '../../battle/live.js';
import { beginBattle } from '../../battle/start.js';
import { closeChallenge, enforceDeadline } from '../../core/endings.js';
import { gamesListed, removeFromIndex } from '../../core/game-index.js';
import { findGame, findIntactGame, newGame, ownSide, type Played, saveGame, setDeadline } from '../../core/games.js';
import { Refusal } from '../../core/refusal.js';
import { addToIndex } from '../../core/retention.js';
import type { PlayerAction } from '../../core/service.js';
import { readyTeam } from '../../players/teams.js';
import { editTrainer, loadTrainer } from '../../players/trainers.js';
import { beginRisk } from '../../risk/matches.js';
import { requireServer } from '../../servers/settings.js';
import { clearFavourite } from './mismatch.js';

export type Reply = 'accept' | 'decline' | 'cancel';

export async function issueChallenge(action: PlayerAction, opponent: Member, terms: Terms): Promise<Challenge> {
  const { member } = action;
  requireServer(action);
  if (opponent.id === member.id) throw new Refusal('challenge-self');
  const challenge: Challenge = {
    kind: 'challenge',
    ...newGame(action),
    seats: [seatOf(member), seatOf(opponent)],
    terms,
  };
  if (terms.game === 'pokemon') {
    if (terms.ranked && terms.instant) throw new Refusal('ranked-instant');
    await requireFree(action, member);
    await requireFree(action, opponent);
    if (!terms.ranked) {
      challenge.favourite = clearFavourite(action.pack, [
        await loadTrainer(action, member.id),
        await loadTrainer(action, opponent.id),
      ]);
    }
  }
  for (const [{ id, name }, list] of [
    [member, LISTS.sent],
    [opponent, LISTS.received],
  ] as const) {
    const isFull = (await gamesListed(action, id, list)).length >= list.limit;
    if (isFull && (await openChallenges(action, id, list)).length >= list.limit) {
      throw new Refusal({ code: 'too-many-challenges', who: id === member.id ? undefined : name });
    }
    await addToIndex(action, id, list, challenge.id);
  }
  setDeadline(action, challenge, action.challengeSeconds);
  saveGame(action, challenge);
  return challenge;
}

/** The challenges that a user has sent or received, less any that turn out to have expired. */
export async function openChallenges(action: PlayerAction, userId: string, list: GameList): Promise<Challenge[]> {
  const open: Challenge[] = [];
  for (const id of await gamesListed(action, userId, list)) {
    const game = await findIntactGame(action, id);
    if (game?.kind !== 'challenge') continue;
    await enforceDeadline(action, game);
    if (!game.closed) open.push(game);
  }
  return open;
}

export async function answerChallenge(action: PlayerAction, id: string, reply: Reply): Promise<Played> {
  const game = await findGame(action, id);
  if (!game) throw new Refusal('challenge-gone');
  const side = ownSide(action, game);
  await enforceDeadline(action, game);
  if (game.kind !== 'challenge') return { game, notice: { code: 'challenge-started' } };
  if (game.closed) return { game, notice: { code: 'challenge-expired' } };
  if (reply === 'cancel' && side === 1) throw new Refusal('only-challenger-cancels');
  if (reply !== 'cancel' && side === 0) throw new Refusal({ code: 'only-opponent-answers', who: game.seats[1].name! });
  // A resumed challenge can be accepted anywhere, but its ladder and turn time are those of the server it was made in.
  if (reply === 'accept') return { game: await accept({ ...action, serverId: game.serverId }, game) };
  await closeChallenge(action, game, reply === 'cancel' ? 'cancelled' : 'declined');
  return { game };
}

async function accept(action: PlayerAction, challenge: Challenge): Promise<Game> {
  const { terms } = challenge;
  const members = bothSides((side) => playerIn(challenge.seats[side])!);
  for (const { id } of members) await removeFromIndex(action, id, challenge.id);
  if (terms.game === 'risk') return beginRisk(action, { ...terms, drafted: true }, challenge);
  return acceptBattle(action, challenge, terms, members);
}

async function acceptBattle(
  action: PlayerAction,
  { id, seats, messages }: Challenge,
  { mode, criterion, instant, ranked }: Extract<Terms, { game: 'pokemon' }>,
  members: Pair<Member>,
): Promise<BattleGame> {
  const { rules, chart } = action.pack;
  for (const member of members) await requireFree(action, member);
  const trainers = [await editTrainer(action, members[0].id), await editTrainer(action, members[1].id)] as const;
  const teams = bothSides((side) => readyTeam(action, trainers[side], ranked));
  return beginBattle(action, {
    id,
    seats,
    messages,
    instant,
    purpose: { type: 'challenge', ranked },
    setup: { mode, criterion, rules: battleRules(rules), chart, sides: bothSides((side) => teams[side].contender) },
    gifted: bothSides((side) => teams[side].gifted),
  });
}
