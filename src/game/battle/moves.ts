import { opposite, type Side } from '../../engine/sides.js';
import { ATTACK, SPECIAL } from '../../engine/turn.js';
import { currentTurn, hasOutlook, isSkipping, type Move } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { Reason } from '../../model/reasons.js';
import type { PlayerAction } from '../core/action.js';
import { loadGame, ownSide, restartClock, saveGame } from '../core/games.js';
import { modeOf } from '../core/mode.js';
import type { Played } from '../core/played.js';
import { concedeBattle, enforceBattleDeadline, playReadyTurns, setAuto } from './play.js';
import { setSkip } from './skip.js';

/** One of the caller's battles as it now stands. */
export async function touchBattle(action: PlayerAction, id: string): Promise<Played<BattleGame> & { side: Side }> {
  const game = await loadGame(action, id, 'battle');
  const side = ownSide(action, game);
  await enforceBattleDeadline(action, game);
  return { game, side, notice: game.result && { code: 'game-over' } };
}

export async function makeMove(
  action: PlayerAction,
  id: string,
  turn: number,
  move: Move,
): Promise<Played<BattleGame>> {
  const { game, side, notice: over } = await touchBattle(action, id);
  const notice = over ?? whyNot(game, side, turn, move);
  // A quick opponent makes every click of someone on Auto or Skip late, and they must still get their battle back.
  if (notice?.code === 'stale' && isHandsOff(game, side) && (move === ATTACK || move === SPECIAL)) {
    setAuto(game, side, 'off');
    restartClock(action, game);
    saveGame(action, game);
    return { game, notice: { code: 'back-in-control' } };
  }
  if (notice) return { game, notice };

  await modeOf(action, game).onMove?.(action, game);
  setAuto(game, side, move === 'auto' ? 'chosen' : 'off');
  if (move === 'skip') setSkip(game, side, { state: 'running', fromTurn: turn });
  if (game.timedOut?.[opposite(side)]) game.turnsAlone = (game.turnsAlone ?? 0) + 1;
  // Auto and Skip are stored as choices too, so that this turn they look like any other to the opponent.
  game.pending[side] = move === 'auto' ? (game.pending[side] ?? ATTACK) : move === 'skip' ? ATTACK : move;
  await playReadyTurns(action, game);
  return { game };
}

export async function forfeitBattle(action: PlayerAction, id: string): Promise<Played<BattleGame>> {
  const { game, side, notice } = await touchBattle(action, id);
  if (!notice) await concedeBattle(action, game, side);
  return { game, notice };
}

function whyNot(game: BattleGame, side: Side, turn: number, move: Move): Reason | undefined {
  if (turn !== currentTurn(game)) return { code: 'stale' };
  // Someone whom the clock put on Auto may choose to stay on it, and so keep the battle from being void.
  if (move === 'auto') return game.auto[side] && !game.timedOut?.[side] ? { code: 'already-auto' } : undefined;
  const choice = game.pending[side];
  if (move === 'skip') {
    if (!hasOutlook(game)) return { code: 'no-skip' };
    if (isSkipping(game, side)) return { code: 'already-skipping' };
    if (choice === ATTACK) return undefined;
  }
  // Someone on Auto or Skip may always take over, which replaces the attack that it put in.
  return choice && !isHandsOff(game, side) ? { code: 'already-chosen', choice } : undefined;
}

function isHandsOff(game: BattleGame, side: Side): boolean {
  return game.auto[side] || isSkipping(game, side);
}
