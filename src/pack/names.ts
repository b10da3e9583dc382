import { distance } from 'fastest-levenshtein';
import type { Pack, Species } from '../engine/rules.js';
import { nameKey } from './spelling.js';

export type SpeciesMatch = { found: Species } | { problem: 'unknown' | 'ambiguous'; suggestions: Species[] };

export interface SearchHit {
  species: Species;
  /** The name that matched: the species' own, or that of another form in its line. */
  form: string;
}

interface Entry extends SearchHit {
  key: string;
}

const MAX_SUGGESTIONS = 3;
/** Far longer than any name, and it bounds the work that one keystroke can cause. */
const MAX_TYPED = 100;

const indexes = new WeakMap<Species[], Entry[]>();

/** Finds the one species that a player means. Anything short of a whole name only gets suggestions. */
export function matchSpecies(pack: Pack, text: string): SpeciesMatch {
  const key = nameKey(text.slice(0, MAX_TYPED));
  if (key === '') return { problem: 'unknown', suggestions: [] };
  const index = indexOf(pack);
  const exact = index.filter((entry) => entry.key === key);
  const first = exact[0];
  if (first && (exact.length === 1 || first.form === first.species.name)) return { found: first.species };

  const candidates = oncePerSpecies(first ? exact : index.filter((entry) => entry.key.startsWith(key)));
  const ambiguous = candidates.length > 1;
  const hits = ambiguous ? candidates.slice(0, MAX_SUGGESTIONS) : searchSpecies(pack, text, MAX_SUGGESTIONS);
  return { problem: ambiguous ? 'ambiguous' : 'unknown', suggestions: hits.map(({ species }) => species) };
}

/** Names that start with the text, then names that contain it; failing both, names that it may be a typo of. */
export function searchSpecies(pack: Pack, text: string, limit: number): SearchHit[] {
  const key = nameKey(text.slice(0, MAX_TYPED));
  const index = indexOf(pack);
  const rank = (entry: Entry): number => (entry.key === key ? 0 : entry.key.startsWith(key) ? 1 : 2);
  const containing = index.filter((entry) => entry.key.includes(key)).sort((a, b) => rank(a) - rank(b));
  return oncePerSpecies(containing.length > 0 ? containing : nearMisses(index, key))
    .slice(0, limit)
    .map(({ species, form }) => ({ species, form }));
}

function nearMisses(index: Entry[], key: string): Entry[] {
  const tolerance = Math.max(1, Math.round(key.length / 3));
  // A half-typed name is also compared with the start of each name, at the cost of half a slip.
  const slips = (name: string): number => Math.min(distance(key, name), distance(key, name.slice(0, key.length)) + 0.5);
  return index
    .map((entry) => ({ entry, gap: slips(entry.key) }))
    .filter(({ gap }) => gap <= tolerance + 0.5 && gap < key.length)
    .sort((a, b) => a.gap - b.gap)
    .map(({ entry }) => entry);
}

function oncePerSpecies(entries: Entry[]): Entry[] {
  const seen = new Set<Species>();
  return entries.filter(({ species }) => !seen.has(species) && seen.add(species));
}

/** Species' own names come first, so they win over the same name in another's line. */
function indexOf({ species: roster }: Pack): Entry[] {
  let index = indexes.get(roster);
  if (!index) {
    const isOtherForm = ({ species, form }: Entry): number => Number(form !== species.name);
    index = roster
      .flatMap((species) => species.line.map((form) => ({ species, form, key: nameKey(form) })))
      .sort((a, b) => isOtherForm(a) - isOtherForm(b) || a.key.localeCompare(b.key, 'en'));
    indexes.set(roster, index);
  }
  return index;
}
