import { bothSides, type Pair, SIDES } from '../engine/sides.js';
import { placeInRanking, rankingPage } from '../store/ranking.js';
import type { BattleGame, RatingChange, Result, RiskGame } from '../store/tables/game.js';
import { standings } from '../store/tables/server.js';
import { unlessDamaged } from './damaged.js';
import { dayOf } from './days.js';
import { playerIn } from './games.js';
import { newRating, rateGame } from './ratings.js';
import { requireServer } from './server-settings.js';
import type { Action, PlayerAction } from './service.js';
import { boardId, dailyBoard, joinServer, loadStanding, publish, standingId } from './standings.js';
import { editTrainer, loadTrainer } from './trainers.js';

export const LADDERS = ['pokemon', 'risk', 'tower', 'daily'] as const;
export type LadderName = (typeof LADDERS)[number];

const PAGE_SIZE = 10;

export interface Rung {
  place: number;
  name: string;
  score: number[];
}

export interface LadderPage {
  ladder: LadderName;
  /** Counted from 0. */
  page: number;
  pages: number;
  total: number;
  rungs: Rung[];
  own?: Rung & { page: number };
}

export async function ladderPage(action: PlayerAction, ladder: LadderName, wanted: number): Promise<LadderPage> {
  const serverId = requireServer(action);
  const { transaction, member } = action;
  const name = ladder === 'daily' ? dailyBoard(dayOf(action.now)) : ladder;
  const board = boardId(serverId, name);
  const score = (await transaction.get(standings, standingId(serverId, member.id)))?.listed[name];

  const { total } = await rankingPage(transaction, board, 0, 1);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  const { entries } = await rankingPage(transaction, board, page * PAGE_SIZE, PAGE_SIZE);
  const rungs = await Promise.all(
    entries.map(async (entry, index): Promise<Rung> => {
      const standing = await unlessDamaged(action, action.unlocked.get(standings, standingId(serverId, entry.id)));
      return { place: page * PAGE_SIZE + index + 1, name: standing?.name ?? '?', score: entry.score };
    }),
  );
  const place = score && (await placeInRanking(transaction, board, { id: member.id, score }));
  const own = place ? { place, name: member.name, score, page: Math.floor((place - 1) / PAGE_SIZE) } : undefined;
  return { ladder, page, pages, total, rungs, own };
}

/** Rates a finished game between two members on its server's ladder: both of them, or neither. */
export async function rateOnLadder(
  action: Action,
  game: BattleGame | RiskGame,
  { winner, forfeit }: Result,
): Promise<Pair<RatingChange> | undefined> {
  const { serverId } = game;
  const [first, second] = game.seats.map(playerIn);
  if (serverId === undefined || !first || !second) return undefined;
  const members = [first, second] as const;
  const ladder = game.kind === 'battle' ? 'pokemon' : 'risk';

  for (const member of members) {
    const records = Promise.all([loadTrainer(action, member.id), loadStanding(action, serverId, member)]);
    if (!(await unlessDamaged(action, records))) return undefined;
  }
  const entrants = [];
  for (const member of members) {
    const trainer = await editTrainer(action, member.id);
    await joinServer(action, serverId, member, trainer);
    const standing = await loadStanding(action, serverId, member);
    standing.name = member.name;
    entrants.push({ trainer, standing, rating: (standing[ladder] ??= newRating()) });
  }
  const changes = rateGame([entrants[0]!.rating, entrants[1]!.rating], {
    userIds: bothSides((side) => members[side].id),
    winner,
    forfeitAfter: forfeit ? (game.kind === 'battle' ? game.choices[0].length : 0) : undefined,
    at: action.now,
  });
  for (const side of SIDES)
    await publish(action, serverId, members[side].id, entrants[side]!.trainer, entrants[side]!.standing);
  return changes;
}
