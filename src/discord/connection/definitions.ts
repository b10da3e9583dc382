import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
} from 'discord.js';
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
  const defineIn = (t: Translator) => commands.map((command) => command.define(t, pack).toJSON());
  const definitions = defineIn(translator(DEFAULT_LANGUAGE));
  for (const language of LANGUAGE_CODES.filter((code) => code !== DEFAULT_LANGUAGE)) {
    // Not `translator`, which would keep a catalogue that no player may ever ask for.
    const translated = defineIn(createTranslator(language, loadCatalogue(language)));
    for (const locale of LANGUAGES[language].discord) localise(definitions, translated, locale, 'description');
  }
  const inMenus = commands.flatMap(({ userCommand }, index): Definition[] => {
    const { contexts, integration_types } = definitions[index]!;
    return userCommand
      ? [{ type: ApplicationCommandType.User, name: userCommand.name, contexts, integration_types }]
      : [];
  });
  return [...definitions, ...inMenus];
}

/** Discord may refuse the whole list if one command names a kind of install that the application does not allow. */
export function withinInstalls(
  definitions: Definition[],
  installs: readonly ApplicationIntegrationType[],
): Definition[] {
  const reachesGroups = installs.includes(ApplicationIntegrationType.UserInstall);
  return definitions
    .map((definition) => ({
      ...definition,
      integration_types: definition.integration_types?.filter((type) => installs.includes(type)),
      contexts: definition.contexts?.filter((each) => reachesGroups || each !== InteractionContextType.PrivateChannel),
    }))
    .filter(({ integration_types: types }) => types?.length !== 0);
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
