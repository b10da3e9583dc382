import type { Action, PlayerAction } from '../../../game/core/action.js';
import { usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { publishEverywhere } from '../../../game/ladders/standings.js';
import { editTrainer } from '../../../game/players/trainers.js';
import type { Member } from '../../../model/seat.js';
import { type Solve, streakOn } from '../../../model/streak.js';
import type { Trainer } from '../../../model/trainer.js';
import { isPuzzleOpen } from '../model/purpose.js';
import { triesOn } from './data.js';

function attemptsOn(day: string, { daily: { tried } }: Trainer): number {
  return tried?.date === day ? tried.attempts : 0;
}

export async function countAttempt(action: PlayerAction, date: string): Promise<void> {
  const trainer = await editTrainer(action, action.member.id);
  if (date < (trainer.daily.tried?.date ?? '')) return;
  const carried = await usedBeforeErasure(action, action.member.id, triesOn(date));
  trainer.daily.tried = { date, attempts: Math.max(attemptsOn(date, trainer), carried) + 1 };
}

/** A solve counts once, for the puzzle's own day. An attempt left lying cannot mend a streak later. */
export async function recordSolve(
  action: Action,
  member: Member,
  { date, stars }: { date: string; stars: number },
): Promise<Solve | undefined> {
  const trainer = await editTrainer(action, member.id);
  const { daily } = trainer;
  if (!isPuzzleOpen(date, action.now) || (daily.solved && daily.solved.date >= date)) return undefined;
  const streak = streakOn(date, trainer) + 1;
  daily.solved = { date, streak, stars, attempts: Math.max(1, attemptsOn(date, trainer)) };
  delete daily.sharedIn;
  daily.bestStreak = Math.max(daily.bestStreak, streak);
  await publishEverywhere(action, member.id);
  return daily.solved;
}
