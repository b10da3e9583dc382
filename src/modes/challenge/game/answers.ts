import type { BattleSetup } from '../../../engine/battle.js';
import { battleRules } from '../../../engine/rules.js';
import { bothSides, type Pair } from '../../../engine/sides.js';
import { dealAfresh, takeSwap } from '../../../game/battle/deals.js';
import { requireFree } from '../../../game/battle/live.js';
import { type BattlePlan, beginAcceptedBattle } from '../../../game/battle/start.js';
import { forgetUnanswered } from '../../../game/challenges/unanswered.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { closeChallenge, enforceDeadline } from '../../../game/core/endings.js';
import { removeFromIndex } from '../../../game/core/game-index.js';
import { findGame, findIntactGame, ownSide } from '../../../game/core/games.js';
import type { Played } from '../../../game/core/played.js';
import { Refusal } from '../../../game/core/refusal.js';
import { noteDecline } from '../../../game/moderation/blocks.js';
import { requireMayMeet } from '../../../game/moderation/challenges.js';
import { outdatedTeam, readyTeam } from '../../../game/players/teams.js';
import { editTrainer } from '../../../game/players/trainers.js';
import { beginRisk } from '../../../game/risk/matches.js';
import { isSameSite } from '../../../game/servers/places.js';
import { isBattleOf } from '../../../model/battle.js';
import { type BattleTerms, type Challenge, type Game, isDraft, isOpen, sideOf } from '../../../model/game.js';
import { type Member, playerIn, seatOf } from '../../../model/seat.js';

/** On the challenger's terms, or as an even match. */
export type Acceptance = 'accept' | 'even';
export type Reply = Acceptance | 'decline' | 'cancel';

type Teams = Pick<BattlePlan, 'purpose' | 'setup' | 'gifted'>;

export async function answerChallenge(action: PlayerAction, id: string, reply: Reply): Promise<Played> {
  const game = await findGame(action, id);
  if (!game || isDraft(game)) throw new Refusal('challenge-gone');
  const side = ownSide(action, game);
  await enforceDeadline(action, game);
  if (game.kind !== 'challenge') return { game, notice: { code: 'challenge-started' } };
  if (game.closed) return { game, notice: { code: 'challenge-expired' } };
  if (reply === 'cancel' && side === 1) throw new Refusal('only-challenger-cancels');
  if (reply !== 'cancel' && side === 0) {
    throw new Refusal(isOpen(game) ? 'own-challenge' : { code: 'only-opponent-answers', who: game.seats[1].name! });
  }
  if (reply === 'cancel' || reply === 'decline') {
    await closeChallenge(action, game, reply === 'cancel' ? 'cancelled' : 'declined');
    if (reply === 'decline') await noteDecline(action, game.seats[0].userId!);
    return { game };
  }
  // A rematch names the opponent as they were called last time.
  if (isSameSite(action, game)) game.seats[1] = seatOf(action.member);
  // A resumed challenge can be accepted anywhere, but its ladder, turn time and bans are those of the server it was made in.
  return { game: await accept({ ...action, serverId: game.serverId }, game, reply) };
}

/** Accepts an open challenge. Its record is locked, so of several who press together the first takes the seat. */
export async function takeChallenge(action: PlayerAction, id: string, how: Acceptance): Promise<Played> {
  const game = await findGame(action, id);
  if (!game || sideOf(game, action.member.id) !== undefined) return answerChallenge(action, id, how);
  if (game.kind !== 'challenge' || !isOpen(game)) throw new Refusal('challenge-taken');
  if (!isSameSite(action, game)) throw new Refusal('challenge-elsewhere');
  await enforceDeadline(action, game);
  if (game.closed) return { game, notice: { code: 'challenge-expired' } };
  game.seats[1] = seatOf(action.member);
  return { game: await accept(action, game, how) };
}

async function accept(action: PlayerAction, challenge: Challenge, how: Acceptance): Promise<Game> {
  const { id, seats, terms, evenMatch } = challenge;
  if (terms.game === 'duel' || (how === 'even' && !evenMatch)) throw new Refusal('unknown-control');
  const members = bothSides((side) => playerIn(seats[side])!);
  await requireMayMeet(action, members[0], terms);
  await forgetUnanswered(action, members[0]);
  for (const member of members) await removeFromIndex(action, member.id, id);
  if (terms.game === 'risk') return beginRisk(action, { ...terms, drafted: true }, challenge);
  for (const member of members) await requireFree(action, member);
  const agreed = how === 'even' ? { ...terms, ...evenMatch, dealt: true } : terms;
  const teams = await (agreed.dealt ? dealtTeams(action, agreed, members[0]) : ownTeams(action, agreed, members));
  return beginAcceptedBattle(action, challenge, teams);
}

async function ownTeams(action: PlayerAction, terms: BattleTerms, members: Pair<Member>): Promise<Teams> {
  const { mode, criterion, ranked, formatChosen } = terms;
  const { rules, chart } = action.pack;
  const trainers = [await editTrainer(action, members[0].id), await editTrainer(action, members[1].id)] as const;
  if (outdatedTeam(action.pack, trainers[0], ranked))
    throw new Refusal({ code: 'their-team-outdated', who: members[0].name });
  const teams = bothSides((side) => readyTeam(action, trainers[side], ranked));
  return {
    purpose: { type: 'challenge', ranked, formatChosen },
    setup: { mode, criterion, rules: battleRules(rules), chart, sides: bothSides((side) => teams[side].contender) },
    gifted: bothSides((side) => teams[side].gifted),
  };
}

async function dealtTeams(action: PlayerAction, terms: BattleTerms, challenger: Member): Promise<Teams> {
  const { ranked, swapOf } = terms;
  const swapped = swapOf === undefined ? undefined : await swapFrom(action, swapOf, challenger);
  return {
    purpose: { type: 'challenge', ranked, dealt: true, canSwap: !ranked && !swapped },
    setup: swapped ?? dealAfresh(action, terms),
  };
}

/** Undefined if the earlier battle has been dropped since the rematch was asked for. */
async function swapFrom(action: PlayerAction, gameId: string, challenger: Member): Promise<BattleSetup | undefined> {
  const earlier = await findIntactGame(action, gameId);
  if (earlier?.kind !== 'battle' || !isBattleOf('challenge', earlier)) return undefined;
  const side = sideOf(earlier, challenger.id);
  return side === undefined ? undefined : takeSwap(action, earlier, side);
}
