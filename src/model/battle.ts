import type { Choice } from '../engine/turn.js';
import type { BattleGame, Game } from './game.js';
import { factsOf, type ModeName, type PurposeOf } from './modes/index.js';

export type Move = Choice | 'auto';

/** The turn that is being chosen, counted from 1. */
export function currentTurn(game: BattleGame): number {
  return game.choices[0].length + 1;
}

/** The nearest turn to `wanted` that a retry can start at. After a forfeit, that includes the one never played. */
export function retryTurn({ choices, result }: BattleGame, wanted: number): number {
  return Math.max(1, Math.min(wanted, choices[0].length + (result?.forfeit ? 1 : 0)));
}

/** A battle of one mode. */
export type BattleOf<M extends ModeName> = BattleGame & { purpose: PurposeOf<M> };

export function isBattleOf<M extends ModeName>(mode: M, game: Game | undefined): game is BattleOf<M> {
  return game?.kind === 'battle' && game.purpose.type === mode;
}

export function isSecret(game: Game, now: number): boolean {
  return game.kind === 'battle' && now < (factsOf(game.purpose).secretUntil ?? 0);
}
