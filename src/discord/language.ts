import type { BaseInteraction } from 'discord.js';
import { DEFAULT_LANGUAGE, type Language, languageOf } from '../i18n/languages.js';
import type { Answer } from './command.js';
import type { PlayerInteraction } from './router.js';
import { whereabouts } from './whereabouts.js';

// The only place that decides whose language something is said in.

/** For whatever one player alone sees. */
export function playerLanguage({ locale }: BaseInteraction): Language {
  return languageOf(locale);
}

export function answerLanguage(
  interaction: PlayerInteraction,
  { place, game }: Pick<Answer, 'place' | 'game'>,
): Language {
  if (game) return GAME_LANGUAGE;
  const isPrivate =
    place === 'here' && interaction.isMessageComponent()
      ? interaction.message.flags.has('Ephemeral')
      : place === 'private';
  // Only a Community server can choose its locale. Any other reports the default.
  const serverLocale = whereabouts(interaction).isCommunity ? interaction.guildLocale : null;
  return isPrivate || !serverLocale ? playerLanguage(interaction) : languageOf(serverLocale);
}

/** A game's message is also redrawn with no click behind it, so its language never follows whoever clicks. */
export const GAME_LANGUAGE: Language = DEFAULT_LANGUAGE;
