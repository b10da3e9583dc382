interface LanguageRow {
  /** What its own speakers call it. */
  name: string;
  /** The locale whose plurals, lists, numbers and dates `Intl` applies. */
  intl: string;
  /** Discord's codes for the clients that read it. */
  discord: readonly string[];
}

/** A row for each folder of `locales/`. */
export const LANGUAGES = {
  en: { name: 'English', intl: 'en-GB', discord: ['en-US', 'en-GB'] },
  es: { name: 'Español', intl: 'es', discord: ['es-ES', 'es-419'] },
  'pt-BR': { name: 'Português (Brasil)', intl: 'pt-BR', discord: ['pt-BR'] },
  fr: { name: 'Français', intl: 'fr', discord: ['fr'] },
  de: { name: 'Deutsch', intl: 'de', discord: ['de'] },
} as const satisfies Record<string, LanguageRow>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The source of every translation, and the fallback. */
export const DEFAULT_LANGUAGE: Language = 'en';

const rows: Record<Language, LanguageRow> = LANGUAGES;

export function languageOf(discordLocale: string): Language {
  return LANGUAGE_CODES.find((code) => rows[code].discord.includes(discordLocale)) ?? DEFAULT_LANGUAGE;
}

/** A stored code may be of a language that has since been taken out. */
export function knownLanguage(code: string | undefined): Language | undefined {
  return LANGUAGE_CODES.find((each) => each === code);
}
