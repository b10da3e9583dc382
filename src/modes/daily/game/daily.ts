import { beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { usedBeforeErasure } from '../../../game/core/carried-usage.js';
import { gamesListed } from '../../../game/core/game-index.js';
import { findIntactGame } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { joinServer } from '../../../game/ladders/standings.js';
import { withShare } from '../../../game/moderation/shares.js';
import { editTrainer, loadTrainer } from '../../../game/players/trainers.js';
import { isBattleOf } from '../../../model/battle.js';
import { dayOf, days } from '../../../model/days.js';
import { type BattleGame, isLive } from '../../../model/game.js';
import { seatOf } from '../../../model/seat.js';
import type { Solve } from '../../../model/streak.js';
import { EARLIER_PUZZLE_LIST, isPuzzleOpen, PUZZLE_LIST, puzzleClosesAt } from '../model/purpose.js';
import { sharesOn } from './data.js';
import { readDate } from './dates.js';
import { puzzleOn } from './puzzles.js';

/** The result, if it is solved and still counts; otherwise the attempt under way at that day's puzzle, or a new one. */
export async function openPuzzle(action: PlayerAction, day: string, restart: boolean): Promise<BattleGame | Solve> {
  const [date, today] = [readDate(day, action.now), dayOf(action.now)];
  if (date > today) throw new Refusal('puzzle-in-future');
  const counts = isPuzzleOpen(date, action.now);
  // Just after midnight, yesterday's puzzle is open only to those who had begun it.
  if (date < today && counts && !(await latestAttemptAt(action, date))) {
    throw new Refusal({ code: 'puzzle-still-open', until: puzzleClosesAt(date) });
  }
  const puzzle = await puzzleOn(action, date);
  if (!puzzle) throw new Refusal('no-puzzle');
  const trainer = await editTrainer(action, action.member.id);
  await joinServer(action, action.serverId, action.member, trainer);
  if (counts && trainer.daily.solved?.date === date) return trainer.daily.solved;

  const attempt = await attemptAt(action, date);
  if (attempt && (!restart || attempt.choices[0] === '')) return attempt;
  return beginBattle(action, {
    purpose: { type: 'daily', date, stars: puzzle.stars, ...(!counts && { earlier: true }) },
    seats: [seatOf(action.member), { character: 'puzzle', ai: { kind: 'pattern', letters: puzzle.opponent } }],
    setup: puzzle.setup,
  });
}

/** Yesterday's date, while the caller has an attempt at it that can still add to their streak. */
export async function unfinishedDay(action: PlayerAction): Promise<string | undefined> {
  const date = dayOf(action.now - days(1));
  if (!isPuzzleOpen(date, action.now)) return undefined;
  const { solved } = (await loadTrainer(action, action.member.id)).daily;
  return (solved?.date ?? '') < date && (await attemptAt(action, date)) ? date : undefined;
}

/** The caller's latest attempt at a day's puzzle, if it is under way. */
export async function attemptAt(action: PlayerAction, date: string): Promise<BattleGame | undefined> {
  const latest = await latestAttemptAt(action, date);
  return latest && isLive(latest) ? latest : undefined;
}

async function latestAttemptAt(action: PlayerAction, date: string): Promise<BattleGame | undefined> {
  const list = isPuzzleOpen(date, action.now) ? PUZZLE_LIST : EARLIER_PUZZLE_LIST;
  for (const id of (await gamesListed(action, action.member.id, list)).toReversed()) {
    const game = await findIntactGame(action, id);
    if (isBattleOf('daily', game) && game.purpose.date === date) return game;
  }
  return undefined;
}

export async function shareSolve(action: PlayerAction, date: string, channelId: string): Promise<Solve> {
  const { daily } = await editTrainer(action, action.member.id);
  if (daily.solved?.date !== date) throw new Refusal('nothing-to-share');
  const carried = await usedBeforeErasure(action, action.member.id, sharesOn(date));
  daily.sharedIn = withShare(daily.sharedIn ?? [], channelId, carried);
  return daily.solved;
}
