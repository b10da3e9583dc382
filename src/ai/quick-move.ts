import type { Choice } from '../engine/turn.js';
import { JOBS, type Jobs } from './jobs.js';
import { thinkNow } from './think.js';

/** The lesser opponents choose in less time than it takes to send the battle to the search thread. Hard gives no answer. */
export function quickMove(...position: Parameters<Jobs['move']>): Choice | undefined {
  const [, , difficulty] = position;
  return difficulty === 'hard' ? undefined : thinkNow(JOBS.move(...position));
}
