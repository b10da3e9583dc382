import type { SlashCommandStringOption } from '@discordjs/builders';
import type { Command } from '../src/discord/routing/command.js';
import type { CommandRequest } from '../src/discord/routing/request.js';
import { chooseLanguage } from '../src/game/players/language.js';
import { type Language, LANGUAGE_CODES, LANGUAGES } from '../src/i18n/languages.js';
import { languageView } from '../src/views/players/language.js';
import { choiceOption, chosen, slashCommand } from './options.js';

const CHOICES = [...LANGUAGE_CODES, 'auto'] as const;

export const languageCommand: Command = {
  help: (t) => ({ settings: t('help-language') }),

  isPrivate: () => true,

  define: (t) =>
    slashCommand('language', t('language-command')).addStringOption(
      languageOption(t('language-option'), t('language-option-auto')),
    ),

  guards: [],

  async run({ options, act, audience }) {
    const change = languageChange(options);
    if (change) {
      await act(chooseLanguage, change.language);
      await audience.reload();
    }
    return { to: 'private', view: (t) => languageView(t, audience.chosen !== undefined) };
  },
};

/** Each language goes by its own name, so that a player who cannot read the present one can still find theirs. */
export function languageOption(description: string, automatic: string): SlashCommandStringOption {
  return choiceOption('language', description, CHOICES, (code) => (code === 'auto' ? automatic : LANGUAGES[code].name));
}

/** Nothing if the option was left out. */
export function languageChange(options: CommandRequest['options']): { language: Language | undefined } | undefined {
  const code = chosen(options, 'language', CHOICES);
  return code && { language: code === 'auto' ? undefined : code };
}
