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
