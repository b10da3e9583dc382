import type { Puzzle } from '../../../ai/puzzle.js';
import type { Pack } from '../../../engine/rules.js';
import { isBattleOf } from '../../../model/battle.js';
import { dayOf } from '../../../model/days.js';
import { type BattleGame, isLive } from '../../../model/game.js';
import { PUZZLE_LIST, type Solve } from '../../../model/modes/daily.js';
import { seatOf } from '../../../model/seat.js';
import { beginBattle } from '../../battle/start.js';
import { gamesListed } from '../../core/game-index.js';
import { findIntactGame } from '../../core/games.js';
import { Refusal } from '../../core/refusal.js';
import type { Search } from '../../core/searches.js';
import type { PlayerAction } from '../../core/service.js';
import { joinServer } from '../../ladders/standings.js';
import { editTrainer } from '../../players/trainers.js';

const latestPuzzles = new WeakMap<Pack, { date: string; puzzle: Promise<Puzzle | undefined> }>();

/** Made from the date alone, so it is worked out once a day and never stored. */
function puzzleFor(search: Search, pack: Pack, date: string): Promise<Puzzle | undefined> {
  const latest = latestPuzzles.get(pack);
  if (latest?.date === date) return latest.puzzle;
  const puzzle = search('puzzle', pack, date);
  latestPuzzles.set(pack, { date, puzzle });
  puzzle.catch(() => latestPuzzles.delete(pack));
  return puzzle;
}

/** Today's result if it is solved; otherwise the attempt under way, or a new one. */
export async function openPuzzle(action: PlayerAction, restart: boolean): Promise<BattleGame | Solve> {
  const date = dayOf(action.now);
  const puzzle = action.offload(puzzleFor, action.pack, date);
  if (!puzzle) throw new Refusal('no-puzzle');
  const trainer = await editTrainer(action, action.member.id);
  await joinServer(action, action.serverId, action.member, trainer);
  if (trainer.daily.solved?.date === date) return trainer.daily.solved;

  const attempt = await attemptAt(action, date);
  if (attempt && (!restart || attempt.choices[0] === '')) return attempt;
  return beginBattle(action, {
    purpose: { type: 'daily', date, stars: puzzle.stars },
    seats: [seatOf(action.member), { character: 'puzzle', pilot: { kind: 'pattern', letters: puzzle.opponent } }],
    setup: puzzle.setup,
  });
}

/** The caller's latest attempt at a day's puzzle, if it is under way. */
export async function attemptAt(action: PlayerAction, date: string): Promise<BattleGame | undefined> {
  for (const id of (await gamesListed(action, action.member.id, PUZZLE_LIST)).toReversed()) {
    const game = await findIntactGame(action, id);
    if (isBattleOf('daily', game) && game.purpose.date === date) return isLive(game) ? game : undefined;
  }
  return undefined;
}

export async function shareSolve(action: PlayerAction, date: string, channelId: string): Promise<Solve> {
  const { daily } = await editTrainer(action, action.member.id);
  if (daily.solved?.date !== date) throw new Refusal('nothing-to-share');
  if (daily.sharedIn === channelId) throw new Refusal('already-shared');
  daily.sharedIn = channelId;
  return daily.solved;
}
