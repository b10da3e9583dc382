import { opposite, type Side } from '../engine/sides.js';
import type { Choice } from '../engine/turn.js';
import { factsOf, type ModeName, type PurposeOf } from '../modes/records.js';
import { type BattleGame, type Game, isLive } from './game.js';
import { createdAt } from './game-id.js';
import type { ModeFacts } from './mode-facts.js';

export type Move = Choice | 'auto' | 'skip';

export function isSkipping({ skips }: Pick<BattleGame, 'skips'>, side: Side): boolean {
  return skips?.[side]?.state === 'running';
}

/** Whether the battle shows the outlook, and so can be skipped through. */
export function hasOutlook({ purpose }: BattleGame): boolean {
  return !factsOf(purpose).hidesOutlook;
}

export function playedAt(game: Game): number {
  return (game.kind === 'battle' ? factsOf(game.purpose).playedAt : undefined) ?? createdAt(game.id);
}

/** The turn that is being chosen, counted from 1. */
export function currentTurn(game: BattleGame): number {
  return game.choices[0].length + 1;
}

/** The nearest turn to `wanted` that a retry can start at. After a forfeit or a void, that includes the one never played. */
export function retryTurn({ choices, result }: BattleGame, wanted: number): number {
  return Math.max(1, Math.min(wanted, choices[0].length + (result?.forfeit || result?.void ? 1 : 0)));
}

/** Whoever has played this many turns against an absent opponent's Auto can no longer back out of the result. */
const TURNS_ALONE_TO_COMMIT = 3;

/** Whether the battle is void if this side runs out of time, since the other already has. A Skip never runs out of time. */
export function isVoidWithout({ timedOut, turnsAlone = 0, skips }: BattleGame, side: Side): boolean {
  return timedOut?.[opposite(side)] === true && !skips?.[side] && turnsAlone < TURNS_ALONE_TO_COMMIT;
}

/** A battle of one mode. */
export type BattleOf<M extends ModeName> = BattleGame & { purpose: PurposeOf<M> };

export function isBattleOf<M extends ModeName>(mode: M, game: Game | undefined): game is BattleOf<M> {
  return game?.kind === 'battle' && game.purpose.type === mode;
}

/** What keeps a game secret at this instant, if anything does. */
export function secretOf(game: Game, now: number): ModeFacts['secret'] {
  const secret = game.kind === 'battle' ? factsOf(game.purpose).secret : undefined;
  return secret && now < secret.until ? secret : undefined;
}

export function isPrivate(game: Game): boolean {
  return game.kind === 'battle' && factsOf(game.purpose).private;
}

/** Whether a game is under way, and has to be given a result before it can be dropped. */
export function mustEnd(game: Game): boolean {
  return isLive(game) && (game.deadline !== undefined || (game.kind === 'battle' && factsOf(game.purpose).mustEnd));
}

/** Whether a game can move on with no click on its message, which must then be found and redrawn. */
export function isFollowed(game: Game): boolean {
  return mustEnd(game) && !isPrivate(game);
}
