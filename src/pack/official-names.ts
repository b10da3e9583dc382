import { createRequire } from 'node:module';
import type pokemon from 'pokemon';
import { nameKey } from './spelling.js';

// The games' own names for species. Each list is read when it is first needed, which for most English players is never.

export const NAME_LANGUAGES: readonly pokemon.Language[] = [
  'de',
  'en',
  'es',
  'fr',
  'ja',
  'ko',
  'ru',
  'th',
  'zh-Hans',
  'zh-Hant',
];
export type NameLanguage = pokemon.Language;

const require = createRequire(import.meta.url);
let numbers: Map<string, number> | undefined;

function namesIn(language: NameLanguage): readonly string[] {
  return (require('pokemon') as typeof pokemon).all(language);
}

/** The list that a language reads. Where the games have none of their own, as in Portuguese, it is the English. */
export function nameLanguageOf(language: string): NameLanguage {
  return NAME_LANGUAGES.find((each) => language === each || language.startsWith(`${each}-`)) ?? 'en';
}

/** Undefined for a name of a pack's own. */
export function nationalNumber(name: string): number | undefined {
  numbers ??= new Map(namesIn('en').map((english, index) => [nameKey(english), index + 1]));
  return numbers.get(nameKey(name));
}

/** The English name of the games' species that a player has typed in full, in English or in their own language. */
export function officialSpecies(typed: string, language: string): string | undefined {
  const key = nameKey(typed);
  const number =
    nationalNumber(typed) ?? namesIn(nameLanguageOf(language)).findIndex((name) => nameKey(name) === key) + 1;
  return namesIn('en')[number - 1];
}

export function officialName(name: string, language: NameLanguage): string | undefined {
  const number = nationalNumber(name);
  return number === undefined ? undefined : namesIn(language)[number - 1];
}

/** What a reader calls a form. A name that a pack made up, or spells in its own way, stays as written. */
export function speciesNamer(language: string): (name: string) => string {
  const list = nameLanguageOf(language);
  if (list === 'en') return (name) => name;
  let names: Map<string, string | undefined> | undefined;
  const straight = (name: string): string => name.replace('’', "'");
  return (name) => {
    names ??= new Map(namesIn('en').map((english, index) => [straight(english), namesIn(list)[index]]));
    return names.get(straight(name)) ?? name;
  };
}
