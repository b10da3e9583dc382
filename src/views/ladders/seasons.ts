import type { APIApplicationCommandOptionChoice, APIEmbedField } from 'discord.js';
import type { Translator } from '../../i18n/translator.js';
import type { Podium } from '../../model/ladder.js';
import { isMonth, SEASON_WORDS } from '../../model/seasons.js';
import { dotted, lines, small } from '../text.js';
import { field } from '../view.js';
import { boardOf } from './boards.js';

export const MEDALS = ['🥇', '🥈', '🥉'];
const PODIUMS_SHOWN = 6;

export function seasonChoices(t: Translator, typed: string): APIApplicationCommandOptionChoice<string>[] {
  const month = typed.trim();
  if (isMonth(month)) return [{ name: dotted(month, t.month(month)), value: month }];
  return SEASON_WORDS.map((word) => ({ name: dotted(word, t(`ladder-option-season-${word}`)), value: word }));
}

/** The latest podiums, and a count of the rest. */
export function podiumFields(t: Translator, podiums: Podium[]): APIEmbedField[] {
  if (podiums.length === 0) return [];
  const shown = podiums
    .slice(0, PODIUMS_SHOWN)
    .map(({ ladder, season, place }) => dotted(`${MEDALS[place - 1]} ${t.month(season)}`, boardOf(t, ladder).title));
  const earlier = podiums.slice(PODIUMS_SHOWN).map(({ place }) => MEDALS[place - 1]);
  const rest = earlier.length > 0 && small(t('ladder-podiums-earlier', { medals: earlier.join('') }));
  return [field(t('ladder-podiums'), lines(...shown, rest))];
}
