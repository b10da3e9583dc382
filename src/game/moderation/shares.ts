import { Refusal } from '../core/refusal.js';

const MOST_SHARES = 10;

/**
 * Adds to the channels that a result has been shared in. It may be shared once in each of a few.
 * `carried` counts the shares made before an erasure.
 */
export function withShare(sharedIn: string[], channelId: string, carried = 0): string[] {
  if (sharedIn.includes(channelId)) throw new Refusal('already-shared');
  if (sharedIn.length + carried >= MOST_SHARES) throw new Refusal({ code: 'shared-enough', limit: MOST_SHARES });
  return [...sharedIn, channelId];
}
