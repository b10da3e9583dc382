import { canDeal } from '../../ai/deal.js';
import type { Format } from '../../engine/line.js';
import { DEALT_FORMAT } from '../../model/dealt.js';
import { type BattleTerms, type Challenge, DUEL_SECONDS, isDuel, type Terms } from '../../model/game.js';
import { LISTS } from '../../model/game-index.js';
import type { GameList } from '../../model/mode-facts.js';
import { type Member, playerIn, seatOf } from '../../model/seat.js';
import { requireDeal } from '../battle/deals.js';
import { requireFree } from '../battle/live.js';
import type { Action, PlayerAction } from '../core/action.js';
import { closeChallenge } from '../core/endings.js';
import { gamesListed } from '../core/game-index.js';
import { findGame, newGame, saveGame, setDeadline } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import { addToIndex } from '../core/retention.js';
import { waitingChallenges } from '../core/waiting-challenges.js';
import { requireMayChallenge } from '../moderation/challenges.js';
import { requireCurrentTeam } from '../players/teams.js';
import { requireCompany } from '../servers/places.js';
import { requireServer } from '../servers/settings.js';
import { favouriteOf } from './favourite.js';
import { countUnanswered } from './unanswered.js';

/** With no opponent, the challenge is open to anyone on the server. */
export async function issueChallenge(
  action: PlayerAction,
  opponent: Member | undefined,
  terms: Terms,
): Promise<Challenge> {
  const { member } = action;
  requireCompany(action);
  if (terms.game === 'pokemon' && terms.ranked) requireServer(action);
  if (opponent?.id === member.id) throw new Refusal('challenge-self');
  await requireMayChallenge(action, opponent, terms);
  const challenge: Challenge = {
    kind: 'challenge',
    ...newGame(action, { from: 'player' }),
    seats: [seatOf(member), opponent ? seatOf(opponent) : { character: 'anyone' }],
    terms,
  };
  if (terms.game === 'pokemon') {
    if (terms.ranked && terms.instant) throw new Refusal('ranked-instant');
    if (terms.dealt) requireDeal(action, terms);
    else await requireCurrentTeam(action, terms.ranked);
    await requireFree(action, member);
    if (opponent) await requireFree(action, opponent);
    if (!terms.ranked && !terms.dealt) {
      challenge.evenMatch = evenMatchFormat(action, terms);
      challenge.favourite = opponent && (await favouriteOf(action, terms, [member, opponent]));
    }
  }
  await sendChallenge(action, challenge);
  return challenge;
}

/** Lists the caller's challenge for both members, and starts its clock. */
export async function sendChallenge(action: PlayerAction, challenge: Challenge): Promise<void> {
  const opponent = playerIn(challenge.seats[1]);
  const [sent, received, seconds] = isDuel(challenge)
    ? [LISTS.duelsSent, LISTS.duelsReceived, DUEL_SECONDS]
    : [LISTS.sent, LISTS.received, action.challengeSeconds];
  await enlist(action, action.member, sent, challenge);
  if (opponent) await enlist(action, opponent, received, challenge);
  if (opponent) await countUnanswered(action, opponent);
  setDeadline(action, challenge, seconds);
  saveGame(action, challenge);
}

function evenMatchFormat({ pack }: PlayerAction, terms: BattleTerms): Format | undefined {
  const { mode, criterion, formatChosen, instant } = terms;
  const format = formatChosen ? { mode, criterion } : DEALT_FORMAT;
  return !instant && canDeal(pack, format) ? format : undefined;
}

async function enlist(action: PlayerAction, member: Member, list: GameList, challenge: Challenge): Promise<void> {
  await requireRoom(action, member, list);
  await addToIndex(action, member.id, list, challenge.id);
}

export async function requireRoom(action: PlayerAction, { id, name }: Member, list: GameList): Promise<void> {
  const isFull = (await gamesListed(action, id, list)).length >= list.limit;
  if (isFull && (await waitingChallenges(action, id, list)).length >= list.limit) {
    throw new Refusal({ code: 'too-many-challenges', who: id === action.member.id ? undefined : name });
  }
}

/** For a challenge that Discord showed to its sender alone, although the place promised otherwise. */
export async function withdrawUnseen(action: Action, id: string): Promise<void> {
  const game = await findGame(action, id);
  if (game?.kind === 'challenge') await closeChallenge(action, game, 'cancelled');
}
