import type { FluentBundle } from '@fluent/bundle';
import { speciesNamer } from '../pack/official-names.js';
import { loadCatalogue } from './catalogue.js';
import { createFormatter, type Values } from './formatter.js';
import { DEFAULT_LANGUAGE, type Language } from './languages.js';
import type { Messages } from './messages.js';
import { TYPE_KEYS, UNIT_KEYS } from './pack-terms.js';

export type MessageKey = keyof Messages;
/** The key of a message that takes no arguments. */
export type PlainKey = { [K in MessageKey]: Messages[K] extends [] ? K : never }[MessageKey];

/** Words for one reader. Nothing is escaped here: a view passes names through `literal` or `bold`. */
export interface Translator {
  <K extends MessageKey>(key: K, ...values: Messages[K]): string;
  readonly language: Language;
  /** `commas` is for a list that stands outside a sentence, and is as short as the language allows. */
  list(items: readonly string[], joiner?: Joiner): string;
  number(value: number): string;
  /** A day such as `2026-03-02`. */
  date(day: string): string;
  /** A month such as `2026-03`. */
  month(month: string): string;
  /** What the reader calls a species, or any form in its line. */
  species(name: string): string;
  type(name: string): string;
  /** What the reader calls a Risk unit. */
  unit(name: string): string;
}

type Joiner = 'and' | 'or' | 'commas';

const translators = new Map<Language, Translator>();

/** A language's catalogue is parsed when it is first asked for. */
export function translator(language: Language): Translator {
  let found = translators.get(language);
  if (!found) translators.set(language, (found = createTranslator(language, loadCatalogue(language))));
  return found;
}

export function createTranslator(language: Language, catalogue: FluentBundle): Translator {
  const { locales } = catalogue;
  const format = createFormatter(catalogue);
  const lists = {
    and: lazily(() => new Intl.ListFormat(locales, { type: 'conjunction' })),
    or: lazily(() => new Intl.ListFormat(locales, { type: 'disjunction' })),
    commas: lazily(() => new Intl.ListFormat(locales, { style: 'narrow' })),
  };
  const days = lazily(() => new Intl.DateTimeFormat(locales, { dateStyle: 'medium', timeZone: 'UTC' }));
  const months = lazily(() => new Intl.DateTimeFormat(locales, { month: 'long', year: 'numeric', timeZone: 'UTC' }));
  const translate = <K extends MessageKey>(key: K, ...values: Messages[K]): string => {
    const text = format.message(key, values[0] as Values | undefined);
    if (text !== undefined) return text;
    const english = translator(DEFAULT_LANGUAGE);
    if (english === translate) throw new Error(`locales/en has no message "${key}"`);
    return english(key, ...values);
  };
  const term = (key: PlainKey | undefined, name: string): string => (key ? translate(key) : name);
  return Object.assign(translate, {
    language,
    list: (items: readonly string[], joiner: Joiner = 'and') => lists[joiner]().format(items),
    number: format.number,
    // English readers disagree on whether the day or the month comes first, and none misreads the ISO form.
    date: (day: string) => (language === DEFAULT_LANGUAGE ? day : days().format(new Date(day))),
    month: (month: string) => months().format(new Date(month)),
    species: speciesNamer(language),
    type: (name: string) => term(TYPE_KEYS.get(name), name),
    unit: (name: string) => term(UNIT_KEYS.get(name), name),
  });
}

/** `Intl` loads a locale's data for each formatter, and a translator that only describes commands needs none. */
function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
