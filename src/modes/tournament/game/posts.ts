import type { Action } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import type { Outcome } from '../../../game/outbox/outcome.js';
import type { BattleGame } from '../../../model/game.js';
import type { EventPost } from '../model/posts.js';
import { PRIZE_ROLES_KEPT, tournamentsIn } from '../model/server-tournaments.js';
import {
  championMember,
  isCurrentRound,
  pairingPlaying,
  type PrizeOutcome,
  roundClock,
  type Tournament,
} from '../model/tournament.js';
import { type Event, hasUnsent, loadTournaments, redrawPing, saveAndRedraw, saveTournaments } from './record.js';
import { liveBattleOf } from './rounds.js';

/** A ping that arrives within this keeps the deadline that it was composed with, which saves an edit. */
const PROMPT_MS = 5_000;

/** The tournament that a post is about, unless it is no longer kept. */
export async function eventOf(action: Action, serverId: string, post: EventPost): Promise<Event | undefined> {
  const record = await unlessDamaged(action, loadTournaments(action, serverId));
  const tournament = record && tournamentsIn(record).find(({ id }) => id === post.tournamentId);
  return tournament && { record, tournament };
}

export async function battleToPost(
  action: Action,
  tournament: Tournament,
  gameId: string,
): Promise<BattleGame | undefined> {
  const pairing = pairingPlaying(tournament, gameId);
  return pairing && liveBattleOf(action, pairing);
}

/** Stores what came of a post. */
export async function notePost(
  action: Action,
  serverId: string,
  post: EventPost,
  outcome: Outcome<PrizeOutcome>,
): Promise<void> {
  const event = await eventOf(action, serverId, post);
  if (!event) return;
  const { record, tournament } = event;
  const isRefused = outcome.status === 'gone' || outcome.status === 'closed';
  const isEdit = post.kind === 'redraw' || post.kind === 'redraw-round';
  if (!isEdit && (isRefused || outcome.status === 'posted')) tournament.silenced = isRefused;

  if (post.kind === 'announce' && outcome.status === 'posted') tournament.announcementId = outcome.messageId;
  if (post.kind === 'redraw' && outcome.status === 'gone') delete tournament.announcementId;
  if (post.kind === 'round') startRoundClock(action, event, post.round, outcome);
  if (post.kind === 'prize' && outcome.status === 'answered') notePrize(event, outcome.answer);
  if (post.kind === 'prize' && outcome.status === 'given-up') tournament.prizeOutcome = 'failed';

  if (tournament === record.previous && !(await hasUnsent(action, event))) delete record.previous;
  saveTournaments(action, record);
}

/** Players get the round's whole time from when its ping has gone, or cannot. */
function startRoundClock(action: Action, event: Event, round: number, outcome: Outcome<PrizeOutcome>): void {
  const { tournament } = event;
  const posted = outcome.status === 'posted' ? outcome : undefined;
  const isRunning = isCurrentRound(tournament, round) && tournament.clock.kind === 'running';
  if (!isRunning && !posted) return;
  const isPrompt = posted && action.now - posted.composedAt < PROMPT_MS;
  if (isRunning) tournament.clock = roundClock(tournament, isPrompt ? posted.composedAt : action.now);
  if (posted) {
    tournament.ping = { round, messageId: posted.messageId, clock: roundClock(tournament, posted.composedAt) };
    if (posted.isRepeat) redrawPing(action, event);
  }
  saveAndRedraw(action, event);
}

function notePrize({ record, tournament }: Event, outcome: PrizeOutcome): void {
  tournament.prizeOutcome = outcome;
  if (outcome !== 'passed' && outcome !== 'champion-left') return;
  const { roleId } = tournament.plan.prize!;
  const champion = outcome === 'passed' ? championMember(tournament) : undefined;
  const others = record.holders.filter((holder) => holder.roleId !== roleId);
  record.holders = [...(champion ? [{ roleId, userId: champion.id }] : []), ...others].slice(0, PRIZE_ROLES_KEPT);
}
