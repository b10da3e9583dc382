import type { PickedLine } from '../../../engine/sealed.js';
import { playSealed, requireLegalLine } from '../../../game/battle/sealed.js';
import { sendChallenge } from '../../../game/challenges/challenges.js';
import { listOpenDuel, openDuelsIn } from '../../../game/challenges/open-duels.js';
import { forgetUnanswered } from '../../../game/challenges/unanswered.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { closeChallenge, enforceDeadline } from '../../../game/core/endings.js';
import { removeFromIndex } from '../../../game/core/game-index.js';
import { findGame } from '../../../game/core/games.js';
import type { Played } from '../../../game/core/played.js';
import { Refusal } from '../../../game/core/refusal.js';
import { requireMayMeet } from '../../../game/moderation/challenges.js';
import { isSameSite } from '../../../game/servers/places.js';
import { isBattleOf } from '../../../model/battle.js';
import { type BattleGame, type Duel, DUEL_SECONDS, isDuel, isOpen, sideOf } from '../../../model/game.js';
import { createdAt, gameId, isGameId } from '../../../model/game-id.js';
import type { Reason } from '../../../model/reasons.js';
import { playerIn, seatOf } from '../../../model/seat.js';
import { requireMaySend } from './drafts.js';
import { DUEL_POSTS, homeOf } from './posts.js';

const REMIND_AFTER_MS = (DUEL_SECONDS * 1000) / 2;

export type Picking = { kind: 'open'; duel: Duel } | ({ kind: 'over'; notice: Reason } & Played);

export type Sealing = { kind: 'sent'; duel: Duel } | { kind: 'played'; duel: Duel; battle: BattleGame };

/** The result has an id of its own, so that it gets a new message, and one that a late click can still work out. */
export function battleIdOf(duelId: string): string {
  return gameId(createdAt(duelId) + 1, duelId);
}

/** The duel, if the caller may pick a line in it now, or else what has become of it. */
export async function findPicking(action: PlayerAction, id: string): Promise<Picking> {
  const duel = await findGame(action, id);
  if (!isDuel(duel)) {
    const game = isGameId(id) ? await findGame(action, battleIdOf(id)) : undefined;
    if (!isBattleOf('duel', game)) throw new Refusal('challenge-gone');
    const code = sideOf(game, action.member.id) === undefined ? 'duel-taken' : 'duel-played';
    return { kind: 'over', game, notice: { code } };
  }
  await enforceDeadline(action, duel);
  if (duel.closed) return { kind: 'over', game: duel, notice: { code: 'challenge-expired' } };
  await requireTurnToPick(action, duel);
  return { kind: 'open', duel };
}

export async function duelToPick(action: PlayerAction, id: string): Promise<Duel> {
  const picking = await findPicking(action, id);
  if (picking.kind === 'over') throw new Refusal(picking.notice);
  return picking.duel;
}

/** The oldest of the server's open duels that the caller may answer. */
export async function openDuelToAnswer(action: PlayerAction): Promise<Duel | undefined> {
  for (const duel of action.serverId === undefined ? [] : await openDuelsIn(action, action.serverId)) {
    try {
      await requireTurnToPick(action, duel);
      return duel;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

/** The first seal sends the duel, and the second plays it. Its record is locked, so of several the first counts. */
export async function sealLine(action: PlayerAction, id: string, line: PickedLine): Promise<Sealing> {
  const duel = await duelToPick(action, id);
  requireLegalLine(duel.terms.pool, line);
  if (duel.terms.stage === 'sealed') return { kind: 'played', duel, battle: await play(action, duel, line) };
  await send(action, duel, line);
  return { kind: 'sent', duel };
}

async function requireTurnToPick(action: PlayerAction, duel: Duel): Promise<void> {
  const { seats, serverId, terms } = duel;
  const side = sideOf(duel, action.member.id);
  if (terms.stage === 'draft') {
    if (side !== 0 || !isSameSite(action, duel)) throw new Refusal('challenge-gone');
    return;
  }
  if (side === 0) throw new Refusal('duel-sealed');
  if (side === undefined && !isOpen(duel)) throw new Refusal({ code: 'duel-not-yours', who: seats[1].name! });
  if (side === undefined && !isSameSite(action, duel)) throw new Refusal('challenge-elsewhere');
  await requireMayMeet({ ...action, serverId }, playerIn(seats[0]), terms);
}

async function send(action: PlayerAction, duel: Duel, line: PickedLine): Promise<void> {
  const { id, seats, serverId, terms } = duel;
  const opponent = playerIn(seats[1]);
  await requireMaySend(action, opponent, terms.ranked);
  for (const { userId } of seats) if (userId !== undefined) await removeFromIndex(action, userId, id);
  terms.stage = 'sealed';
  terms.line = [...line];
  await sendChallenge(action, duel);
  if (serverId === undefined) return;
  if (!opponent) await listOpenDuel(action, serverId, id);
  const sendAt = action.now + REMIND_AFTER_MS;
  action.outbox.add(DUEL_POSTS, id, {
    serverId,
    key: `${id}:reminder`,
    priority: 'high',
    sendAt,
    subject: { kind: 'reminder' },
  });
}

async function play(action: PlayerAction, duel: Duel, line: PickedLine): Promise<BattleGame> {
  const { seats, serverId, outside, language, terms } = duel;
  const { pool, ranked, score, isRematch } = terms;
  const isElsewhere = !isSameSite(action, duel);
  // Their name may have changed while the duel waited.
  if (!isElsewhere) seats[1] = seatOf(action.member);
  await forgetUnanswered(action, playerIn(seats[0])!);
  await closeChallenge(action, duel, 'played');
  const id = battleIdOf(duel.id);
  // Wherever it is answered, its ladder is that of the server that it was made in.
  const battle = await playSealed({ ...action, serverId }, pool, [terms.line, line], {
    id,
    language,
    site: { serverId, outside },
    seats: [...seats],
    purpose: { type: 'duel', ranked, budget: pool.budget, score: [...score], isRematch, playedAt: action.now },
  });
  const home = homeOf(duel);
  if (isElsewhere && serverId !== undefined && home) {
    const subject = { kind: 'result', channelId: home.channelId } as const;
    action.outbox.add(DUEL_POSTS, id, { serverId, key: `${id}:result`, priority: 'high', subject });
  }
  return battle;
}
