import type { ComponentChildren } from 'preact';

/** Puts text or elements in a sentence's `{slots}`. */
export function fill(sentence: string, slots: Record<string, ComponentChildren>): ComponentChildren {
  return sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 1 ? slots[part] : part));
}
