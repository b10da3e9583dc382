import type { RESTPostAPIChatInputApplicationCommandsJSONBody as Definition } from 'discord.js';
import type { Pack } from '../../engine/rules.js';
import { loadCatalogue } from '../../i18n/catalogue.js';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, LANGUAGES } from '../../i18n/languages.js';
import { createTranslator, translator, type Translator } from '../../i18n/translator.js';
import type { Command } from '../routing/command.js';

/** A command, an option or a choice. */
interface Part {
  name: string;
  name_localizations?: object | null;
  description?: string;
  description_localizations?: object | null;
  options?: Part[];
  choices?: Part[];
}

/** The commands in English, with their descriptions and the names of their choices in every other language. */
export function commandDefinitions(commands: readonly Command[], pack: Pack): Definition[] {
  const defineIn = (t: Translator): Definition[] => commands.map((command) => command.define(t, pack).toJSON());
  const definitions = defineIn(translator(DEFAULT_LANGUAGE));
  for (const language of LANGUAGE_CODES.filter((code) => code !== DEFAULT_LANGUAGE)) {
    // Not `translator`, which would keep a catalogue that no player may ever ask for.
    const translated = defineIn(createTranslator(language, loadCatalogue(language)));
    for (const locale of LANGUAGES[language].discord) localise(definitions, translated, locale, 'description');
  }
  return definitions;
}

function localise(parts: Part[], translated: Part[], locale: string, text: 'name' | 'description'): void {
  parts.forEach((part, index) => {
    const { options = [], choices = [], [text]: translation } = translated[index]!;
    const dictionary = `${text}_localizations` as const;
    if (translation !== part[text]) part[dictionary] = { ...part[dictionary], [locale]: translation };
    localise(part.options ?? [], options, locale, 'description');
    localise(part.choices ?? [], choices, locale, 'name');
  });
}
