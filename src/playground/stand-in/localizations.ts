import { Locale } from 'discord.js';
import { z } from 'zod';
import { characters } from './text-rules.js';

export type Localizations = Partial<Record<`${Locale}`, string>>;

/** A command, an option or a choice. */
export interface Localized {
  name: string;
  name_localizations?: Localizations | null;
  description?: string;
  description_localizations?: Localizations | null;
}

/** Each translation obeys the rule of the text that it translates. */
export function localizations(rule: z.ZodType<string>): z.ZodOptional<z.ZodNullable<z.ZodType<Localizations>>> {
  return z.partialRecord(z.enum(Locale), rule).nullish();
}

/** Discord ignores a translation that equals the default. */
export function withoutEchoes<Part extends Localized>(part: Part): Part {
  const stored = { ...part };
  for (const field of ['name', 'description'] as const) {
    const key = `${field}_localizations` as const;
    const differing = Object.entries(part[key] ?? {}).filter(([, text]) => text !== part[field]);
    if (part[key]) stored[key] = differing.length > 0 ? Object.fromEntries(differing) : null;
  }
  return stored;
}

/** Towards a command's 8000 characters, each text counts once, at its longest. */
export function longestTexts(part: Localized): number {
  const longest = (field: 'name' | 'description'): number =>
    Math.max(...[part[field], ...Object.values(part[`${field}_localizations`] ?? {})].map(characters));
  return longest('name') + longest('description');
}

/** A list comes without its dictionaries, unless they are asked for. */
export function withoutLocalizations(commands: object[]): object[] {
  const json = JSON.stringify(commands, (key, value: unknown) => (key.endsWith('_localizations') ? undefined : value));
  return JSON.parse(json) as object[];
}

const FALLBACKS: Localizations = { 'es-419': 'es-ES', 'en-US': 'en-GB', 'en-GB': 'en-US' };

/** Descriptions and choices as a client in this language shows them. */
export function shownIn<Part extends Localized & { options?: Localized[]; choices?: Localized[] }>(
  locale: `${Locale}`,
  part: Part,
): Part {
  const pick = (texts: Localizations | null | undefined): string | undefined =>
    texts?.[locale] ?? texts?.[FALLBACKS[locale] as Locale];
  return {
    ...part,
    description: pick(part.description_localizations) ?? part.description,
    description_localizations: undefined,
    options: part.options?.map((option) => shownIn(locale, option)),
    choices: part.choices?.map(({ name_localizations, ...choice }) => ({
      ...choice,
      name: pick(name_localizations) ?? choice.name,
    })),
  };
}
