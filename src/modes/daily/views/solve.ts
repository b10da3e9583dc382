import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { dayAfter } from '../../../model/days.js';
import type { Solve } from '../../../model/streak.js';
import { controlId } from '../../../views/controls.js';
import type { EndScreen } from '../../../views/mode-view.js';
import { bold, lines, relativeTime, small } from '../../../views/text.js';
import { button, buttonRows, type Card, COLOURS, type View } from '../../../views/view.js';

const MOST_STARS = 7;
const MOST_SQUARES = 12;

export function solvedEnding(t: Translator, solve: Solve): EndScreen {
  const when = relativeTime(Date.parse(dayAfter(solve.date)));
  return {
    text: lines(summary(t, solve), small(t('daily-next', { when }))),
    buttons: [button(t('daily-button-share'), controlId('share', solve.date), ButtonStyle.Success)],
  };
}

export function solvedView(t: Translator, solve: Solve): View {
  const { text, buttons } = solvedEnding(t, solve);
  return { card: resultCard(t, solve, text), rows: buttonRows(...buttons) };
}

/** Gives away nothing of the teams or the line. */
export function sharedSolveView(t: Translator, name: string, solve: Solve): View {
  const description = lines(
    `${t('daily-shared', { player: bold(name) })} ${starRow(solve.stars)}`,
    summary(t, solve),
    small(t('daily-invitation')),
  );
  return { card: resultCard(t, solve, description) };
}

export function starRow(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(Math.max(0, MOST_STARS - stars));
}

function resultCard(t: Translator, { date }: Solve, description: string | undefined): Card {
  return { title: `🧩 ${t('daily-title', { date: t.date(date) })}`, description, colour: COLOURS.gold };
}

function summary(t: Translator, { attempts, streak }: Solve): string {
  const squares = `${'🟥'.repeat(Math.min(attempts, MOST_SQUARES) - 1)}🟩`;
  return lines(`${squares} ${t('daily-solved-in', { attempts })}`, `🔥 ${t('daily-streak', { days: streak })}`);
}
