import { type BaseInteraction, Locale } from 'discord.js';
import { DEFAULT_LANGUAGE, knownLanguage, type Language, languageOf } from '../../i18n/languages.js';
import { isPrivate } from '../../model/battle.js';
import type { Game } from '../../model/game.js';
import type { Place } from '../../model/place.js';
import type { Destination } from './answer.js';
import type { Choices, Chooser, LanguageChoices } from './language-choices.js';

// The only place that decides whose language something is said in.

/** A game's message is also redrawn with no click behind it, so its language never follows whoever clicks. */
export function languageKeptBy({ language }: { language: string }): Language {
  return knownLanguage(language) ?? DEFAULT_LANGUAGE;
}

/** Those who will read the answer to one interaction. Until `load`, it knows only the choices that are in memory. */
export class Audience {
  readonly #interaction: BaseInteraction;
  readonly #place: Place;
  readonly #chooser: Chooser;
  readonly #source: LanguageChoices;
  #choices: Choices;

  constructor(interaction: BaseInteraction, place: Place, source: LanguageChoices) {
    this.#place = place;
    this.#chooser = { userId: interaction.user.id, serverId: place.serverId };
    this.#interaction = interaction;
    this.#source = source;
    this.#choices = source.remembered(this.#chooser);
  }

  async load(): Promise<void> {
    this.#choices = await this.#source.read(this.#chooser, this.#interaction.isMessageComponent());
  }

  /** For after a commit that changed the caller's choice, or their server's. */
  reload(): Promise<void> {
    this.#source.forget(this.#chooser);
    return this.load();
  }

  /** What the caller chose in `/language`. */
  get chosen(): Language | undefined {
    return knownLanguage(this.#choices.player);
  }

  /** For whatever the caller alone sees. */
  get private(): Language {
    return this.chosen ?? languageOf(this.#interaction.locale);
  }

  /** For whatever the caller starts in front of everyone. */
  get public(): Language {
    return knownLanguage(this.#choices.server) ?? communityLanguage(this.#interaction, this.#place) ?? this.private;
  }

  languageIn(to: Destination, game?: Game): Language {
    if (game) return languageKeptBy(game);
    const interaction = this.#interaction;
    const isPrivateHere = interaction.isMessageComponent() && interaction.message.flags.has('Ephemeral');
    return to === 'private' || (to === 'here' && isPrivateHere) ? this.private : this.public;
  }

  /** What is posted beside a game that everyone can see is in the game's language. */
  languageBeside(game: Game | undefined): Language {
    return game && !isPrivate(game) ? languageKeptBy(game) : this.public;
  }
}

/** Only a Community server can choose its locale, and one that never did reports American English. */
function communityLanguage(interaction: BaseInteraction, place: Place): Language | undefined {
  const locale = place.isCommunity ? interaction.guildLocale : null;
  return locale === null || locale === Locale.EnglishUS ? undefined : languageOf(locale);
}
