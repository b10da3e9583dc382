import type { Pack, Species } from '../engine/rules.js';
import { NAME_LANGUAGES, type NameLanguage, officialName } from './official-names.js';
import { nameKey } from './spelling.js';

export interface NameEntry {
  species: Species;
  /** The form that is named, as the pack writes it: the species itself, or another in its line. */
  form: string;
  key: string;
}

const indexes = new WeakMap<Species[], Map<string, NameEntry[]>>();

/** The names that the pack itself gives. */
export function ownNames(pack: Pack): NameEntry[] {
  return indexOf(pack, 'own', (form) => [form]);
}

export function namesIn(pack: Pack, language: NameLanguage): NameEntry[] {
  return language === 'en' ? ownNames(pack) : indexOf(pack, language, (form) => [officialName(form, language)]);
}

export function namesInAnyLanguage(pack: Pack): NameEntry[] {
  return indexOf(pack, 'any', (form) => NAME_LANGUAGES.map((language) => officialName(form, language)));
}

/** Species' own names come first, so they win over the same name in another's line. */
function indexOf(
  { species: roster }: Pack,
  id: string,
  namesOf: (form: string) => (string | undefined)[],
): NameEntry[] {
  const built = indexes.get(roster) ?? new Map<string, NameEntry[]>();
  indexes.set(roster, built);
  let index = built.get(id);
  if (!index) {
    const keysOf = (form: string): string[] => [
      ...new Set(namesOf(form).flatMap((name) => (name ? nameKey(name) : []))),
    ];
    const isOtherForm = ({ species, form }: NameEntry): number => Number(form !== species.name);
    index = roster
      .flatMap((species) => species.line.flatMap((form) => keysOf(form).map((key) => ({ species, form, key }))))
      .sort((a, b) => isOtherForm(a) - isOtherForm(b) || a.key.localeCompare(b.key, 'en'));
    built.set(id, index);
  }
  return index;
}
