import type { BattleSetup } from '../../engine/battle.js';
import type { Pair } from '../../engine/sides.js';
import type { Choices } from '../../engine/turn.js';
import { type BattleGame, isLive, type MessageAddress } from '../../model/game.js';
import { isRanked, type Purpose } from '../../model/modes/index.js';
import { type Member, playerIn, type Seat } from '../../model/seat.js';
import { findIntactGame, markIfTimed, newGameId, restartClock } from '../core/games.js';
import { Refusal } from '../core/refusal.js';
import { registerGame } from '../core/retention.js';
import type { Action, PlayerAction } from '../core/service.js';
import { editTrainer, loadTrainer } from '../players/trainers.js';
import { turnSecondsHere } from '../servers/settings.js';
import { enforceBattleDeadline, playReadyTurns } from './play.js';

export interface BattlePlan {
  purpose: Purpose;
  seats: Pair<Seat>;
  setup: BattleSetup;
  instant?: boolean;
  gifted?: Pair<boolean>;
  /** Turns already played. */
  choices?: Choices;
  id?: string;
  messages?: MessageAddress[];
}

/** The battle that a user is in, once any deadline that has passed is enforced. */
export async function liveBattleOf(action: Action, userId: string): Promise<BattleGame | undefined> {
  const { liveBattle } = await loadTrainer(action, userId);
  const game = liveBattle === undefined ? undefined : await findIntactGame(action, liveBattle);
  if (game?.kind !== 'battle') return undefined;
  await enforceBattleDeadline(action, game);
  return isLive(game) ? game : undefined;
}

/** Call before reading a team: settling an abandoned battle may change its levels. */
export async function requireFree(action: PlayerAction, member: Member = action.member): Promise<void> {
  const isCaller = member.id === action.member.id;
  const game = await liveBattleOf(action, member.id);
  if (!game) return;
  // Someone who starts a new game has no use for a turn given back after an outage, but a rated opponent has.
  if (isCaller && !isRanked(game.purpose)) await enforceBattleDeadline({ ...action, outageEnds: [] }, game);
  if (!isLive(game)) return;
  throw new Refusal({ code: 'busy', who: isCaller ? undefined : member.name, message: game.messages[0] });
}

export async function beginBattle(action: PlayerAction, plan: BattlePlan): Promise<BattleGame> {
  const { purpose, seats, setup, instant = false } = plan;
  // A puzzle is for thinking over: it has no clock, and so must not block other battles.
  const isPuzzle = purpose.type === 'daily';
  const game: BattleGame = {
    kind: 'battle',
    id: plan.id ?? newGameId(action),
    serverId: action.serverId,
    messages: plan.messages ?? [],
    seed: action.newSeed(),
    purpose,
    seats,
    setup,
    instant,
    choices: plan.choices ?? ['', ''],
    pending: [null, null],
    auto: [instant, instant],
    gifted: plan.gifted ?? [false, false],
    turnSeconds: instant || isPuzzle ? undefined : await turnSecondsHere(action),
  };
  await registerGame(action, game);
  for (const member of seats.map(playerIn)) {
    if (member && !isPuzzle) (await editTrainer(action, member.id)).liveBattle = game.id;
  }
  restartClock(action, game);
  await playReadyTurns(action, game);
  markIfTimed(action, game);
  return game;
}
