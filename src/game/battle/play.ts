import { JOBS } from '../../ai/jobs.js';
import { search } from '../../ai/search-thread.js';
import { think } from '../../ai/think.js';
import { type Battle, isOver, winnerOf } from '../../engine/battle.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, type Choice, choiceAt, patternChoice, playTurn, replayBattle } from '../../engine/turn.js';
import type { BattleGame } from '../../model/game.js';
import { isOverdue, restartClock, saveGame } from '../core/games.js';
import type { Action } from '../core/service.js';
import { finishBattle } from './finish.js';

/** Plays every turn that nobody is being waited for, finishes the battle if it ends, and saves it. */
export async function playReadyTurns(action: Action, game: BattleGame): Promise<void> {
  if (isTurnReady(game)) {
    const battle = replayBattle(game.setup, game.choices);
    while (!isOver(battle) && isTurnReady(game)) {
      const first = await choiceOf(game, battle, 0);
      const second = await choiceOf(game, battle, 1);
      playTurn(battle, first, second);
      game.choices = [game.choices[0] + first, game.choices[1] + second];
      game.pending = [null, null];
    }
    if (isOver(battle)) await finishBattle(action, game, battle, { winner: winnerOf(battle), forfeit: false });
    else restartClock(action, game);
  }
  saveGame(action, game);
}

/** Puts whoever let the deadline pass on Auto. */
export async function enforceBattleDeadline(action: Action, game: BattleGame): Promise<void> {
  if (!isOverdue(action, game)) return;
  for (const side of SIDES) if (!isReady(game, side)) setAuto(game, side, 'timed-out');
  await playReadyTurns(action, game);
}

export function setAuto(game: BattleGame, side: Side, auto: 'off' | 'chosen' | 'timed-out'): void {
  game.auto[side] = auto !== 'off';
  if (auto === 'timed-out') game.timedOut ??= [false, false];
  if (game.timedOut) game.timedOut[side] = auto === 'timed-out';
}

export async function concedeBattle(action: Action, game: BattleGame, side: Side): Promise<void> {
  await finishBattle(action, game, replayBattle(game.setup, game.choices), { winner: opposite(side), forfeit: true });
  saveGame(action, game);
}

function isReady(game: BattleGame, side: Side): boolean {
  return game.pending[side] !== null || game.auto[side] || game.seats[side].pilot !== undefined;
}

function isTurnReady(game: BattleGame): boolean {
  return isReady(game, 0) && isReady(game, 1);
}

/** The computer is handed the battle and finished turns only, never `pending`. */
async function choiceOf(game: BattleGame, battle: Battle, side: Side): Promise<Choice> {
  const { pilot } = game.seats[side];
  switch (pilot?.kind) {
    case undefined:
      return game.pending[side] ?? ATTACK;
    case 'script':
      return choiceAt(pilot.letters, battle.turns);
    case 'pattern':
      return patternChoice(pilot.letters, battle.turns);
    case 'search': {
      const position = [battle, side, pilot.difficulty, game.seed, game.choices[opposite(side)]] as const;
      // The lesser opponents choose in less time than it takes to send them the battle.
      return pilot.difficulty === 'hard' ? search('move', ...position) : think(JOBS.move(...position));
    }
  }
}
