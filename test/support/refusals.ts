import { expect } from 'vitest';
import type { Answer } from '../../src/playground/stand-in/stand-in.js';

/** By interaction id. The bot logs a reason before it answers, so it is here by the time that a test has the answer. */
const reasons = new Map<string, string>();

export function noteRefusal(interactionId: string, reason: string) {
  reasons.set(interactionId, reason);
}

export const reasonFor = (answer: Answer) => reasons.get(answer.interactionId);

expect.extend({
  /** A player's stale click redraws their game and is explained in a follow-up. Any other refusal must be private. */
  toBeRefused(answer: Answer, expected: string) {
    const actual = reasonFor(answer);
    const isDiscreet = answer.private || answer.type === 'update' || answer.type === 'deferUpdate';
    const got = actual === undefined ? 'was not refused' : `was refused as "${actual}"`;
    return {
      pass: actual === expected && isDiscreet,
      message: () =>
        `Expected ${this.isNot ? 'no' : 'a private'} "${expected}" refusal. It ${got}, in ${answer.private ? 'private' : 'public'}:\n${answer.text}`,
    };
  },
});
