import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { dayOf, days } from '../../../model/days.js';
import { controlId } from '../../../views/controls.js';
import { unfinishedView } from '../../../views/players/unfinished.js';
import { clockTime, dotted } from '../../../views/text.js';
import { button, type Button, MENU_SIZE, type View } from '../../../views/view.js';
import { isPuzzleOpen, puzzleClosesAt } from '../model/purpose.js';

const DAYS_SUGGESTED = 366;

/** Earlier puzzles, the latest first. */
export function dateSuggestions(t: Translator, typed: string, now: number): { name: string; value: string }[] {
  const weekday = new Intl.DateTimeFormat(t.language, { weekday: 'long', timeZone: 'UTC' });
  const wanted = typed.trim().toLowerCase();
  return Array.from({ length: DAYS_SUGGESTED }, (_, back) => dayOf(now - days(back + 1)))
    .filter((date) => !isPuzzleOpen(date, now))
    .map((date) => ({ name: dotted(date, weekday.format(Date.parse(date))), value: date }))
    .filter(({ name }) => name.toLowerCase().includes(wanted))
    .slice(0, MENU_SIZE);
}

export function unfinishedPuzzleView(t: Translator, date: string): View {
  return unfinishedView(
    t,
    t('daily-unfinished', { when: clockTime(puzzleClosesAt(date)) }),
    controlId('puzzle-of', date, false),
    todayButton(t, ButtonStyle.Secondary),
  );
}

export function todayButton(t: Translator, style: Button['style']): Button {
  return button(t('daily-button-today'), controlId('puzzle-of', 'today', false), style);
}
