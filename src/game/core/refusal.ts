import type { PlainReason, Reason } from '../../model/reasons.js';

/** Thrown to abandon an action: nothing is written, and the player is told why in private. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason | PlainReason) {
    const full: Reason = typeof reason === 'string' ? { code: reason } : reason;
    super(full.code);
    this.reason = full;
  }
}
