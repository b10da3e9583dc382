interface LanguageRow {
  /** The locale whose plurals, lists and numbers `Intl` applies. */
  intl: string;
  /** Discord's codes for the clients that read it. */
  discord: readonly string[];
}

/** A row for each folder of `locales/`. */
export const LANGUAGES = {
  en: { intl: 'en-GB', discord: ['en-US', 'en-GB'] },
} as const satisfies Record<string, LanguageRow>;

export type Language = keyof typeof LANGUAGES;

/** The source of every translation, and the fallback. */
export const DEFAULT_LANGUAGE: Language = 'en';

export function languageOf(discordLocale: string): Language {
  const rows = Object.entries<LanguageRow>(LANGUAGES);
  return (rows.find(([, { discord }]) => discord.includes(discordLocale))?.[0] as Language) ?? DEFAULT_LANGUAGE;
}
