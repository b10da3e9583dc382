import type { Choice } from '../engine/turn.js';
import { type Jobs, JOBS } from './jobs.js';
import { runToEnd } from './scheduler.js';

/** The lesser opponents choose in less time than it takes to send the battle to the search thread. Hard gives no answer. */
export function quickMove(...position: Parameters<Jobs['move']>): Choice | undefined {
  const [, , difficulty] = position;
  return difficulty === 'hard' ? undefined : runToEnd(JOBS.move(...position));
}
