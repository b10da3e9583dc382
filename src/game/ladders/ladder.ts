import { type Absence, type LadderName, type LadderPage, type LadderRow } from '../../model/ladder.js';
import { seasonCalled, seasonOf } from '../../model/seasons.js';
import { isUnlistedByBan, type Standing } from '../../model/standing.js';
import { countAhead, type Ranked, rankingPage } from '../../store/ranking/ranking.js';
import { standings } from '../../store/tables/ladder.js';
import { trainers } from '../../store/tables/trainer.js';
import type { PlayerAction } from '../core/action.js';
import { unlessDamaged } from '../core/damaged.js';
import { Refusal } from '../core/refusal.js';
import { requireServer } from '../servers/settings.js';
import { RETURNING } from './board-updates.js';
import { boardId, boardName, loadResets, placeOf, standingId } from './boards.js';
import { ALL_TIME, type LadderRules } from './ladder-rules.js';
import { isOnPodium, VACATED } from './podiums.js';

const PAGE_SIZE = 10;
const BEST_NAMED = 3;
const RETURNS_A_LOOK = 50;

/** Locks nothing, so that neither readers nor games wait for one another. */
export async function ladderPage(
  action: PlayerAction,
  ladder: LadderName,
  wanted: number,
  seasonAsked?: string,
): Promise<LadderPage> {
  const serverId = requireServer(action);
  const { unlocked, member, now } = action;
  const rules = action.ladders[ladder];
  const { seasons } = rules;
  if (seasonAsked !== undefined && !seasons) throw new Refusal('no-seasons');
  const usual = seasons === 'only' ? seasonOf(now) : undefined;
  const season = seasonAsked === undefined ? usual : seasonCalled(seasonAsked, now);
  if (seasonAsked !== undefined && !season) throw new Refusal({ code: 'unknown-season', example: seasonOf(now) });
  await catchUp(action, serverId);

  const period = season ?? rules.periodAt?.(now) ?? ALL_TIME;
  const [resets, standing] = await Promise.all([
    loadResets(unlocked, serverId),
    unlocked.get(standings, standingId(serverId, member.id)),
  ]);
  const boardOf = (of: string): string => boardId(serverId, boardName(ladder, of, resets));
  const board = boardOf(period);
  const { total } = await rankingPage(unlocked, board, 0, 0);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);

  async function own(): Promise<LadderPage['own']> {
    const score = standing?.listed[boardName(ladder, period, resets)];
    if (!score) return absence(action, serverId, standing, rules, period);
    const entry = { id: member.id, score };
    const [row, ahead] = await Promise.all([rowOf(action, board, rules, entry), countAhead(unlocked, board, entry)]);
    return { ...row, page: Math.floor(ahead / PAGE_SIZE) };
  }
  async function slice(of: string, offset: number, limit: number): Promise<LadderRow[]> {
    const { entries } = await rankingPage(unlocked, of, offset, limit);
    const deciding = entries.map(({ score }) => String(score.slice(0, rules.decidedBy)));
    // Only the first can share its place with someone on an earlier page.
    const first = entries[0] && offset > 0 ? await placeOf(unlocked, of, rules, entries[0].score) : 1;
    const places = deciding.map((score) => (score === deciding[0] ? first : offset + deciding.indexOf(score) + 1));
    return Promise.all(entries.map((entry, index) => rowOf(action, of, rules, entry, places[index])));
  }
  const [rows, mine, previous] = await Promise.all([
    slice(board, page * PAGE_SIZE, PAGE_SIZE),
    own(),
    rules.previousPeriodAt ? slice(boardOf(rules.previousPeriodAt(now)), 0, BEST_NAMED) : [],
  ]);
  const previousBest = previous.filter(({ place, onPodium }) => place === 1 && onPodium);
  return { ladder, seasons, season, now, page, pages, total, rows, own: mine, previousBest };
}

/** Waits for the results that are on their way to this server's boards, and lists again those whose ban has ended. */
async function catchUp(action: PlayerAction, serverId: string): Promise<void> {
  const { unlocked, boardUpdater, now } = action;
  const returning = await unlessDamaged(action, rankingPage(unlocked, boardId(serverId, RETURNING), 0, RETURNS_A_LOOK));
  const due = returning?.entries.filter(({ score: [end = 0] }) => -end <= now) ?? [];
  boardUpdater.add(due.map(({ id }) => ({ serverId, userId: id })));
  await boardUpdater.catchUp(serverId);
}

async function rowOf(
  action: PlayerAction,
  board: string,
  rules: LadderRules,
  { id, score }: Ranked,
  knownPlace?: number,
): Promise<LadderRow> {
  const place = knownPlace ?? (await placeOf(action.unlocked, board, rules, score));
  return { place, name: await nameOf(action, id), score, onPodium: isOnPodium(rules, place, score) };
}

async function nameOf(action: PlayerAction, userId: string): Promise<string | undefined> {
  if (userId === action.member.id) return action.member.name;
  if (userId.startsWith(VACATED)) return undefined;
  const standing = action.unlocked.get(standings, standingId(requireServer(action), userId));
  return (await unlessDamaged(action, standing))?.name ?? '?';
}

async function absence(
  { unlocked: reader, member, now }: PlayerAction,
  serverId: string,
  standing: Standing | undefined,
  rules: LadderRules,
  period: string,
): Promise<Absence> {
  if (standing) return isUnlistedByBan(standing, now) ? 'banned' : standing.hidden ? 'hidden' : 'no-score';
  const trainer = await reader.get(trainers, member.id);
  const blank = { name: member.name, listed: {} };
  const scores =
    trainer && (await rules.scores({ serverId, userId: member.id, trainer, standing: blank, resets: {}, reader, now }));
  return scores?.[period] ? 'not-played-here' : 'no-score';
}
