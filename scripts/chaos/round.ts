import type { Side } from '../../src/engine/sides.js';
import { type BattleGame, type Result, type RiskGame, sideOf } from '../../src/model/game.js';
import { games } from '../../src/store/tables/game.js';
import { trainers } from '../../src/store/tables/trainer.js';
import type { Ledger } from './ledger.js';
import type { State } from './state.js';

/** The play between two looks at the database. A player who asks to be erased does nothing else in that round. */
export interface Round {
  before: State;
  after: State;
  ledger: Ledger;
  erased: Set<string>;
}

export function roundOf(before: State, after: State, ledger: Ledger): Round {
  const erased = new Set([...ledger.erasures.keys()].filter((id) => !after.all(trainers).has(id)));
  return { before, after, ledger, erased };
}

export type Finished = (BattleGame | RiskGame) & { result: Result };

export function finishedIn({ before, after }: Pick<Round, 'before' | 'after'>): Finished[] {
  const isFinished = (game: object | undefined): game is Finished => game !== undefined && 'result' in game;
  return [...after.all(games).values()].filter(isFinished).filter(({ id }) => !isFinished(before.all(games).get(id)));
}

export interface Played {
  game: Finished;
  side: Side;
}

/** The games that a player finished in the round. A void one must add to nothing, so it is left out. */
export function playedBy(round: Round, userId: string): Played[] {
  return finishedIn(round).flatMap((game) => {
    // A game may end and then fall off one player's game index, which takes their name from it.
    const side = sideOf(game, userId) ?? sideOf(round.before.all(games).get(game.id) ?? game, userId);
    return side === undefined || game.result.void ? [] : { game, side };
  });
}
