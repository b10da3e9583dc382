import { expect } from 'vitest';
import { type Answer, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';

/** By interaction id. The bot logs a reason before it answers, so it is here by the time that a test has the answer. */
const reasons = new Map<string, string>();

export function noteRefusal(interactionId: string, reason: string) {
  reasons.set(interactionId, reason);
}

export const reasonFor = (answer: Answer) => reasons.get(answer.interactionId);

/** Matches text that has these facts, whole and in this order, whatever is said around them. */
function inOrder(facts: (string | number)[]): RegExp {
  const whole = (fact) => `(?<![\\p{L}\\d])${String(fact).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?![\\p{L}\\d])`;
  return new RegExp(facts.map(whole).join('[^]*?'), 'u');
}

expect.extend({
  /** Facts are names, figures, and sentences from the catalogue. */
  toShow(shown: Answer | Message | string, ...facts: (string | number)[]) {
    const text = typeof shown === 'string' ? shown : 'text' in shown ? shown.text : textOf(shown);
    return {
      pass: inOrder(facts).test(text),
      message: () =>
        `Expected ${this.isNot ? 'not ' : ''}to find ${JSON.stringify(facts)}, in that order, in:\n${text}`,
    };
  },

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
