import type { Choice } from '../engine/turn.js';
import { type Jobs, JOBS } from './jobs.js';
import { runToEnd } from './scheduler.js';
import { canReorder } from './search-game.js';

/**
 * The lesser opponents choose in less time than it takes to send the battle to the search thread. Hard answers here only
 * when it has no choice.
 */
export function quickMove(...position: Parameters<Jobs['move']>): Choice | undefined {
  const [battle, side, difficulty] = position;
  return difficulty === 'hard' && canReorder(battle, side) ? undefined : runToEnd(JOBS.move(...position));
}
