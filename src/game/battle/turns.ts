import { setImmediate } from 'node:timers/promises';
import { quickMove } from '../../ai/quick-move.js';
import { type Battle, isOver } from '../../engine/battle.js';
import { bothSides, opposite, type Side, SIDES } from '../../engine/sides.js';
import {
  ATTACK,
  type Choice,
  choiceAt,
  type Choices,
  patternChoice,
  playTurn,
  replayBattle,
} from '../../engine/turn.js';
import { isSkipping } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { Action } from '../core/action.js';
import type { Search } from '../core/searches.js';
import { skipsAfterTurn } from './skip.js';

/** All that decides the coming turns. */
type Position = Pick<BattleGame, 'setup' | 'seed' | 'seats' | 'choices' | 'pending' | 'auto' | 'skips'>;

export function isReady(position: Position, side: Side): boolean {
  return position.pending[side] !== null || !choosesByHand(position, side);
}

function choosesByHand(position: Position, side: Side): boolean {
  return !position.auto[side] && !isSkipping(position, side) && !position.seats[side].ai;
}

export function isTurnReady(position: Position): boolean {
  return isReady(position, 0) && isReady(position, 1);
}

/** Plays every turn that nobody is being waited for, and returns the battle as it then stands. */
export function playTurns(action: Action, game: BattleGame): Battle {
  const battle = replayBattle(game.setup, game.choices);
  const isWatched = SIDES.some((side) => choosesByHand(game, side));
  while (!isOver(battle) && isTurnReady(game)) {
    // Even a quick search adds up over a whole battle, so it is done here only for a single turn.
    const [first, second] = bothSides((side) => {
      const next = nextChoice(game, battle, side);
      return typeof next === 'string' ? next : isWatched ? quickMove(...next) : undefined;
    });
    if (first && second) record(game, battle, first, second);
    else {
      const { setup, seed, seats, choices, pending, auto, skips } = game;
      const [red, blue] = action.offload(searchTurns, { setup, seed, seats, choices, pending, auto, skips });
      while (battle.turns < red.length) record(game, battle, choiceAt(red, battle.turns), choiceAt(blue, battle.turns));
    }
  }
  return battle;
}

async function searchTurns(search: Search, from: Position): Promise<Choices> {
  const position = { ...from };
  const battle = replayBattle(position.setup, position.choices);
  async function choose(side: Side): Promise<Choice> {
    const next = nextChoice(position, battle, side);
    if (typeof next === 'string') return next;
    // A long battle must leave room for other players' answers between its turns.
    await setImmediate();
    return quickMove(...next) ?? search('move', ...next);
  }
  while (!isOver(battle) && isTurnReady(position)) record(position, battle, await choose(0), await choose(1));
  return position.choices;
}

function record(position: Position, battle: Battle, first: Choice, second: Choice): void {
  playTurn(battle, first, second);
  position.choices = [position.choices[0] + first, position.choices[1] + second];
  position.pending = [null, null];
  position.skips &&= skipsAfterTurn(position.skips, battle);
}

/** A side's choice, or the search that makes it. A search is handed finished turns only, never `pending`. */
function nextChoice(position: Position, battle: Battle, side: Side): Choice | Parameters<typeof quickMove> {
  const { ai } = position.seats[side];
  switch (ai?.kind) {
    case undefined:
      return position.pending[side] ?? ATTACK;
    case 'script':
      return choiceAt(ai.letters, battle.turns);
    case 'pattern':
      return patternChoice(ai.letters, battle.turns);
    case 'search':
      return [battle, side, ai.difficulty, position.seed, position.choices[opposite(side)]];
  }
}
