import { distance } from 'fastest-levenshtein';

/** A name without its case, accents, spaces or punctuation: `Nidoran♀️`, `nidoran-f` and `Nidoran(F)` share one key. */
export function nameKey(name: string): string {
  return (
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/♀|(?<![a-z])female(_sign)?(?![a-z])/g, 'f')
      .replace(/♂|(?<![a-z])male(_sign)?(?![a-z])/g, 'm')
      // Marks on Latin letters are accents, but in other scripts they tell words apart, so only these go.
      .replace(/[^\p{L}\p{N}\p{M}]|[\u02b9-\u02bf]|[\u0300-\u036f]|[\ufe00-\ufe0f]/gu, '')
  );
}

/** The choice that `text` is most likely a misspelling of. */
export function nearest(text: string, choices: readonly string[]): string {
  const key = nameKey(text.slice(0, 100));
  const gaps = choices.map((choice) => distance(key, nameKey(choice)));
  return choices[gaps.indexOf(Math.min(...gaps))]!;
}

/** Whether `text` is close enough to `choice` for that to be worth suggesting. */
export function resembles(text: string, choice: string): boolean {
  const key = nameKey(choice);
  return distance(nameKey(text.slice(0, 100)), key) <= key.length / 2;
}

/**
 * Discord sends a suggestion's label in place of its value after a paste or an edit. A label is a name, then details
 * after a `·` or `→`. A name may hold those marks too, so this gives each way to read the text, longest first.
 */
export function labelReadings(text: string): string[] {
  return [text, ...[...text.matchAll(/[·→]/g)].map(({ index }) => text.slice(0, index)).reverse()];
}
