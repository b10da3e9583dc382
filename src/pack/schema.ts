import { z } from 'zod';
import { nameKey, nearest, resembles } from './spelling.js';
import { quote } from './text.js';

// Schemas for JSON that people write. Each message finishes a sentence that starts with the value's path.

/** The message for a value that should be a number or a boolean, which people often put in quotes. */
export function unquoted(wanted: string): (issue: { input?: unknown }) => string {
  return ({ input }) =>
    typeof input === 'string' && /^\s*(-?\d[\d.,]*|true|false)\s*$/i.test(input)
      ? `${wanted} Remove the quotes around ${quote(input)}.`
      : wanted;
}

export function wholeNumber(least: number, most: number): z.ZodInt {
  const error = `must be a whole number from ${least} to ${most}.`;
  return z
    .int({ error: unquoted(error) })
    .min(least, { error })
    .max(most, { error });
}

/** Any case, spacing or punctuation will do. */
export function oneOf<const T extends readonly string[]>(choices: T): z.ZodType<T[number]> {
  return z.preprocess(
    (value) => choices.find((choice) => typeof value === 'string' && nameKey(choice) === nameKey(value)),
    z.enum(choices, { error: `must be one of ${choices.map(quote).join(', ')}.` }),
  );
}

export function listOf<T>(item: z.ZodType<T>, least: number, most: number, things: string): z.ZodType<T[]> {
  const error = `must be a list of ${least === most ? most : `${least} to ${most}`} ${things}.`;
  // The length is checked first, so that a huge list is refused without reading its items.
  return z.array(z.unknown(), { error }).min(least, { error }).max(most, { error }).pipe(z.array(item));
}

/** An object that refuses an unknown key, and names the nearest right one. */
export function objectOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== 'unrecognized_keys') return 'must be an object, in { }.';
      const key = issue.keys[0]!;
      const known = Object.keys(shape);
      const meant = nearest(key, known);
      const fix = resembles(key, meant) ? `Did you mean "${meant}"?` : `Remove it, or use one of ${known.join(', ')}.`;
      return `has an unknown key ${quote(key)}. ${fix}`;
    },
  });
}

/** The first fault as a sentence, and the path to where it is. `whole` names the value at the top. */
export function firstFault({ issues }: z.ZodError, whole: string): { path: (string | number)[]; message: string } {
  // A misspelt key is also a missing one, and the misspelling says more.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const path = issue.path as (string | number)[];
  return {
    path: issue.code === 'unrecognized_keys' ? [...path, issue.keys[0]!] : path,
    message: `${z.core.toDotPath(path) || whole} ${issue.message}`,
  };
}
