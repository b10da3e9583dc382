import { distance } from 'fastest-levenshtein';
import type { Pack, Species } from '../engine/rules.js';
import { type NameEntry, namesIn, namesInAnyLanguage, ownNames } from './name-index.js';
import { nameLanguageOf, nationalNumber } from './official-names.js';
import { labelReadings, nameKey } from './spelling.js';

export type SpeciesMatch = { found: Species } | { problem: 'unknown' | 'ambiguous'; suggestions: Species[] };
export type SearchHit = Omit<NameEntry, 'key'>;

const MAX_SUGGESTIONS = 3;
/** Far longer than any name, and it bounds the work that one keystroke can cause. */
const MAX_TYPED = 100;

/**
 * Finds the one species that a player means, by a name in any language, a national number or a suggestion's label.
 * Anything short of a whole name only gets suggestions.
 */
export function matchSpecies(pack: Pack, text: string, language: string = 'en'): SpeciesMatch {
  const typed = text.slice(0, MAX_TYPED);
  const key = nameKey(typed);
  if (key === '') return { problem: 'unknown', suggestions: [] };
  const exact = oncePerSpecies(exactly(pack, typed, language));
  const first = exact[0];
  if (first && (exact.length === 1 || (isPickable(first) && !isPickable(exact[1]!)))) return { found: first.species };

  const starting = (): NameEntry[] => familiar(pack, language).filter((entry) => entry.key.startsWith(key));
  const candidates = first ? exact : oncePerSpecies(starting());
  const ambiguous = candidates.length > 1;
  const hits = ambiguous ? candidates.slice(0, MAX_SUGGESTIONS) : searchSpecies(pack, text, MAX_SUGGESTIONS, language);
  return { problem: ambiguous ? 'ambiguous' : 'unknown', suggestions: hits.map(({ species }) => species) };
}

/**
 * Names that start with the text, then names that contain it; failing both, names that it may be a typo of. Other
 * languages than the player's and the pack's are tried only when those have nothing as good.
 */
export function searchSpecies(pack: Pack, text: string, limit: number, language: string = 'en'): SearchHit[] {
  const typed = text.slice(0, MAX_TYPED);
  const key = nameKey(typed);
  const hits = firstFound([
    () => (numberIn(typed) === undefined ? [] : exactly(pack, typed, language)),
    () => containing(familiar(pack, language), key),
    () => exactly(pack, typed, language),
    () => containing(namesInAnyLanguage(pack), inKatakana(key)),
    () => nearMisses(familiar(pack, language), key),
    () => nearMisses(namesInAnyLanguage(pack), inKatakana(key)),
  ]);
  return oncePerSpecies(hits)
    .slice(0, limit)
    .map(({ species, form }) => ({ species, form }));
}

/** The pack's own names win, then the player's language. */
function exactly(pack: Pack, typed: string, language: string): NameEntry[] {
  const readings = labelReadings(typed);
  const among = (index: NameEntry[], keyOf: (text: string) => string = nameKey): NameEntry[] =>
    firstFound(readings.map(keyOf).map((key) => () => index.filter((entry) => entry.key === key)));
  const number = numberIn(typed);
  return firstFound([
    () => among(ownNames(pack)),
    () => (number === undefined ? [] : ownNames(pack).filter(({ form }) => nationalNumber(form) === number)),
    () => among(namesIn(pack, nameLanguageOf(language))),
    () => among(namesInAnyLanguage(pack), (text) => inKatakana(nameKey(text))),
  ]);
}

function familiar(pack: Pack, language: string): NameEntry[] {
  const list = nameLanguageOf(language);
  return list === 'en' ? ownNames(pack) : [...namesIn(pack, list), ...ownNames(pack)];
}

function numberIn(typed: string): number | undefined {
  const digits = /^(?:#|n\.?[or°]\.?)? *(\d{1,4})$/i.exec(typed.normalize('NFKC').trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Japanese names are in katakana, and a keyboard gives hiragana first. */
function inKatakana(key: string): string {
  return key.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

function firstFound(searches: (() => NameEntry[])[]): NameEntry[] {
  for (const search of searches) {
    const found = search();
    if (found.length > 0) return found;
  }
  return [];
}

function containing(index: NameEntry[], key: string): NameEntry[] {
  const rank = (entry: NameEntry): number => (entry.key === key ? 0 : entry.key.startsWith(key) ? 1 : 2);
  return index.filter((entry) => entry.key.includes(key)).sort((a, b) => rank(a) - rank(b));
}

function nearMisses(index: NameEntry[], key: string): NameEntry[] {
  const tolerance = Math.max(1, Math.round(key.length / 3));
  // A half-typed name is also compared with the start of each name, at the cost of half a slip.
  const slips = (name: string): number => Math.min(distance(key, name), distance(key, name.slice(0, key.length)) + 0.5);
  return index
    .map((entry) => ({ entry, gap: slips(entry.key) }))
    .filter(({ gap }) => gap <= tolerance + 0.5 && gap < key.length)
    .sort((a, b) => a.gap - b.gap)
    .map(({ entry }) => entry);
}

function isPickable({ species, form }: NameEntry): boolean {
  return form === species.name;
}

function oncePerSpecies(entries: NameEntry[]): NameEntry[] {
  const seen = new Set<Species>();
  return entries.filter(({ species }) => !seen.has(species) && seen.add(species));
}
