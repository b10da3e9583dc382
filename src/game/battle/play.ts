import { isOver, winnerOf } from '../../engine/battle.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { replayBattle } from '../../engine/turn.js';
import { isVoidWithout } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { Action } from '../core/action.js';
import { checkGameDeadline } from '../core/deadlines.js';
import { restartClock, saveGame } from '../core/games.js';
import { settle, voidResult } from '../core/settle.js';
import { firstSkippedTurn, setSkip } from './skip.js';
import { isReady, isTurnReady, playTurns } from './turns.js';

/** Plays every turn that nobody is being waited for, settles the battle if it ends, and saves it. */
export async function playReadyTurns(action: Action, game: BattleGame): Promise<void> {
  if (isTurnReady(game)) {
    const turnsBefore = game.choices[0].length;
    const battle = playTurns(action, game);
    game.recapFromTurn = firstSkippedTurn(game);
    // A move counts its own turn. A Skip plays more, and must not be a way to see ahead and then back out.
    if (game.timedOut?.includes(true)) game.turnsAlone = (game.turnsAlone ?? 0) + battle.turns - turnsBefore - 1;
    if (isOver(battle))
      return settle(action, { kind: 'battle', game, battle, result: { winner: winnerOf(battle), forfeit: false } });
    restartClock(action, game);
  }
  saveGame(action, game);
}

/** Puts whoever let the deadline pass on Auto. A battle that both members have left to the clock is void. */
export async function enforceBattleDeadline(action: Action, game: BattleGame): Promise<void> {
  if (!checkGameDeadline(action, game)) return;
  for (const side of SIDES) {
    // Whoever pressed Skip asked for attacks, so they are not late when it stops and they are away.
    if (!isReady(game, side)) setAuto(game, side, game.skips?.[side] ? 'chosen' : 'timed-out');
  }
  if (!SIDES.every((side) => isVoidWithout(game, side))) return playReadyTurns(action, game);
  await settle(action, { kind: 'battle', game, battle: replayBattle(game.setup, game.choices), result: voidResult() });
}

/** It ends any Skip. */
export function setAuto(game: BattleGame, side: Side, auto: 'off' | 'chosen' | 'timed-out'): void {
  if (game.timedOut?.[side]) delete game.turnsAlone;
  setSkip(game, side, null);
  game.auto[side] = auto !== 'off';
  if (auto === 'timed-out') game.timedOut ??= [false, false];
  if (game.timedOut) game.timedOut[side] = auto === 'timed-out';
}

export function concedeBattle(action: Action, game: BattleGame, side: Side): Promise<void> {
  game.pending = [null, null];
  const battle = replayBattle(game.setup, game.choices);
  return settle(action, { kind: 'battle', game, battle, result: { winner: opposite(side), forfeit: true } });
}
