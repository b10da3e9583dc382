import { ButtonStyle } from 'discord.js';
import { SPECIAL } from '../engine/turn.js';
import { dayAfter } from '../model/days.js';
import type { Solve } from '../model/modes/daily.js';
import { controlId } from './controls.js';
import type { Ending } from './results.js';
import { bold, choiceName, lines, plural, relativeTime } from './text.js';
import { button, buttonRows, type Card, COLOURS, type View } from './view.js';

const MOST_STARS = 7;
const MOST_SQUARES = 12;

export function puzzleBrief(stars: number, pattern: string): string {
  const moves = pattern.split('').map(choiceName);
  const habit = pattern.includes(SPECIAL) ? `repeats **${moves.join(', ')}** from turn 1` : '**always attacks**';
  return `${starRow(stars)} Attacking every turn loses. Find the line that wins!\nYour opponent ${habit}. There is no clock, and retries are free.`;
}

export function puzzleEnding(won: boolean, solve: Solve | undefined): Ending {
  if (solve)
    return {
      text: lines(summary(solve), nextPuzzle(solve)),
      buttons: [button('Share', controlId('share', solve.date), ButtonStyle.Success)],
    };
  if (won)
    return {
      text: 'That adds nothing to your streak: you had already solved this one, or its day is over.',
      buttons: [button("Today's puzzle", controlId('puzzle'), ButtonStyle.Primary)],
    };
  return {
    text: 'Not this time, but a winning line exists.',
    buttons: [button('Try again', controlId('puzzle'), ButtonStyle.Primary)],
  };
}

export function solvedView(solve: Solve): View {
  const { text, buttons } = puzzleEnding(true, solve);
  return { card: resultCard(solve, text), rows: buttonRows(...buttons) };
}

/** Gives away nothing of the teams or the line. */
export function sharedSolveView(name: string, solve: Solve): View {
  return {
    card: resultCard(
      solve,
      lines(`${bold(name)} solved it! ${starRow(solve.stars)}`, summary(solve), '-# Try it yourself with `/daily`'),
    ),
  };
}

function resultCard({ date }: Solve, description: string | undefined): Card {
  return { title: `🧩 Daily puzzle ${date}`, description, colour: COLOURS.gold };
}

function summary({ attempts, streak }: Solve): string {
  const squares = `${'🟥'.repeat(Math.min(attempts, MOST_SQUARES) - 1)}🟩`;
  return `${squares} Solved in ${plural(attempts, 'try', 'tries')}\n🔥 Streak: ${plural(streak, 'day')}`;
}

function nextPuzzle({ date }: Solve): string {
  return `-# The next puzzle opens ${relativeTime(Date.parse(dayAfter(date)))}`;
}

function starRow(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(Math.max(0, MOST_STARS - stars));
}
