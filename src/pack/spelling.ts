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
