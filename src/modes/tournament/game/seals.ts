import { lineByMarks } from '../../../ai/pool.js';
import { seededRandom } from '../../../engine/random.js';
import type { PickedLine, Pool } from '../../../engine/sealed.js';
import { bothSides, type Side } from '../../../engine/sides.js';
import { playSealed, requireLegalLine } from '../../../game/battle/sealed.js';
import type { Action, PlayerAction } from '../../../game/core/action.js';
import { newGameId } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { requireEligible } from '../../../game/moderation/eligibility.js';
import type { BattleGame } from '../../../model/game.js';
import type { Seat } from '../../../model/seat.js';
import type { Seed } from '../model/draw.js';
import { purposeOf, type Tournament } from '../model/tournament.js';
import { eventNow } from './clock.js';
import { enqueue, saveAndRedraw, saveTournaments } from './record.js';
import { type GameInHand, gameInHand } from './rounds.js';

export type Picking = GameInHand & { pool: Pool };

/** `posting`: the outbox will post the result. `played`: the answer to this click has to show it. */
export type Sealing = { tournament: Tournament; pool: Pool } & (
  | { outcome: 'waiting' | 'posting'; seed: Seed }
  | { outcome: 'played'; game: BattleGame }
);

/** The caller's game in that round, if they have yet to seal a line for it. */
export async function gameToPick(action: PlayerAction, id: string, round: number): Promise<Picking> {
  const event = await eventNow(action, id);
  const { stage, rounds } = event.tournament;
  if (stage === 'running' && round !== rounds.length) throw new Refusal('round-over');
  return startPicking(action, gameInHand(action, event));
}

/** A round's pool is drawn for the first who asks. If the pack has come to allow none, the last one serves again. */
export async function startPicking(action: PlayerAction, inHand: GameInHand): Promise<Picking> {
  const { record, tournament, pairing, side } = inHand;
  const { play, rounds } = tournament;
  if (play.kind !== 'sealed') throw new Refusal('unknown-control');
  if (pairing.checkedIn.includes(side)) throw new Refusal('already-sealed');
  await requireEligible(action, record.serverId, action.member.id, 'competitive');
  if (play.round !== rounds.length) {
    play.pool = action.search('pool', action.pack, action.newSeed()) ?? play.pool;
    play.round = rounds.length;
    saveTournaments(action, record);
  }
  return { ...inHand, pool: play.pool };
}

/** A pairing's first seal waits, and its second plays the battle. */
export async function sealLine(
  action: PlayerAction,
  id: string,
  round: number,
  line: PickedLine,
  mayPost: boolean,
): Promise<Sealing> {
  const picking = await gameToPick(action, id, round);
  const { record, tournament, pairing, seed, side, pool } = picking;
  requireLegalLine(pool, line);
  pairing.checkedIn.push(side);
  if (pairing.checkedIn.length < 2) {
    pairing.battle = { kind: 'sealed', side, line: [...line] };
    saveAndRedraw(action, picking);
    return { outcome: 'waiting', tournament, pool, seed };
  }

  const theirs = pairing.battle.kind === 'sealed' ? pairing.battle.line : computerLine(action, pool);
  // The battle ends as it begins and may end the round, so its pairing names it and its post is queued beforehand.
  const gameId = newGameId(action);
  pairing.battle = { kind: 'begun', gameId, at: action.now };
  const willPost = mayPost && !tournament.silenced;
  if (willPost) enqueue(action, record.serverId, { kind: 'result', tournamentId: id, gameId });
  saveTournaments(action, record);
  const seatAt = (at: Side): Seat => onlyAttacking(tournament.players[pairing.players[at]]!);
  const game = await playSealed(
    action,
    pool,
    bothSides((at) => (at === side ? line : theirs)),
    {
      id: gameId,
      seats: bothSides(seatAt),
      language: tournament.plan.language,
      purpose: { ...purposeOf(tournament, pairing.players), underWay: true },
    },
  );
  return willPost ? { outcome: 'posting', tournament, pool, seed } : { outcome: 'played', tournament, pool, game };
}

/** It is picked from the pool alone, so it can wait until it is needed, and is never stored. */
function computerLine(action: Action, pool: Pool): PickedLine {
  return lineByMarks(pool, seededRandom(action.newSeed()));
}

function onlyAttacking(seat: Seat): Seat {
  return seat.ai ? { ...seat, ai: { kind: 'script', letters: '' } } : seat;
}
