import { MODES } from '../../src/cli/modes.js';
import { clockOwner } from '../../src/game/core/housekeeping.js';
import { mustEnd } from '../../src/model/battle.js';
import { sideOf } from '../../src/model/game.js';
import { playerIn } from '../../src/model/seat.js';
import { factsOf } from '../../src/modes/records.js';
import { keyOf } from '../../src/store/keys.js';
import { rankingPages } from '../../src/store/ranking/ranking.js';
import { activities } from '../../src/store/tables/activity.js';
import { carriedUsage, erasureChecks, erasures } from '../../src/store/tables/erasure.js';
import { games } from '../../src/store/tables/game.js';
import { gameIndexes } from '../../src/store/tables/game-index.js';
import { installations } from '../../src/store/tables/installation.js';
import { boardUpdateMarks, ladderResets, standings } from '../../src/store/tables/ladder.js';
import { chosenLanguages } from '../../src/store/tables/language.js';
import { lastAliveRecords } from '../../src/store/tables/liveness.js';
import { outboxQueues } from '../../src/store/tables/outbox.js';
import { teamLists } from '../../src/store/tables/saved-teams.js';
import { servers } from '../../src/store/tables/server.js';
import { timers } from '../../src/store/tables/timers.js';
import { trainers } from '../../src/store/tables/trainer.js';
import { MODERATION_TABLES } from './audit-moderation.js';
import { MODE_CHAOS } from './modes.js';
import type { State } from './state.js';

const TABLES = [
  games,
  timers,
  lastAliveRecords,
  servers,
  standings,
  gameIndexes,
  chosenLanguages,
  installations,
  trainers,
  teamLists,
  activities,
  rankingPages,
  boardUpdateMarks,
  outboxQueues,
  ladderResets,
  carriedUsage,
  erasures,
  erasureChecks,
  ...MODERATION_TABLES,
  ...Object.values(MODES).flatMap(({ hooks }) => hooks.tables ?? []),
];

/** Every key must be reachable from a user, and every reference must lead somewhere. */
export function* keyFaults(state: State): Iterable<string> {
  const [allGames, allTrainers] = [state.all(games), state.all(trainers)];
  const indexes = new Map([...state.all(gameIndexes)].map(([id, index]) => [id, Object.values(index).flat()]));
  const indexed = (userId: string): string[] => indexes.get(userId) ?? [];
  const prefixes = TABLES.map((table) => keyOf(table, ''));

  for (const key of state.rows.keys()) if (!prefixes.some((prefix) => key.startsWith(prefix))) yield `Orphan: ${key}`;
  for (const [id, game] of allGames) {
    const players = game.seats.flatMap((seat) => playerIn(seat) ?? []);
    const isIndexed = game.seats.every(({ userId }) => userId === undefined || indexed(userId).includes(id));
    if (players.length === 0 || !isIndexed) yield `Orphan: game:${id}`;
    if (game.deadline !== undefined && !state.all(timers).has(id)) yield `Stuck: nothing watches the clock of ${id}`;
    if (game.kind !== 'battle' || !mustEnd(game)) continue;
    if (game.deadline === undefined && factsOf(game.purpose).clock === 'at-once') yield `Stuck: ${id} has no deadline`;
    for (const player of players)
      if (!allTrainers.get(player.id)?.liveBattles.includes(id)) yield `Stuck: ${id} is live, but not for ${player.id}`;
  }
  for (const userId of state.all(gameIndexes).keys()) {
    for (const id of indexed(userId))
      if (!allGames.get(id)?.seats.some((seat) => seat.userId === userId))
        yield `Orphan: ${id} in ${keyOf(gameIndexes, userId)}`;
  }
  for (const [userId, { liveBattles, servers: joined }] of allTrainers) {
    const modes = new Set<string>();
    for (const id of liveBattles) {
      const game = allGames.get(id);
      if (game?.kind !== 'battle' || game.result || sideOf(game, userId) === undefined)
        yield `Stuck: ${userId} is held in ${id}`;
      else if (modes.has(game.purpose.type)) yield `Doubled: ${userId} is in two ${game.purpose.type} battles`;
      else modes.add(game.purpose.type);
    }
    for (const serverId of joined)
      if (!state.all(standings).has(`${serverId}:${userId}`)) yield `Lost: standing:${serverId}:${userId}`;
  }
  for (const userId of state.all(teamLists).keys())
    if (!allTrainers.has(userId)) yield `Orphan: ${keyOf(teamLists, userId)}`;
  for (const id of state.all(standings).keys()) {
    const [serverId = '', userId = ''] = id.split(':');
    if (!allTrainers.get(userId)?.servers.includes(serverId)) yield `Orphan: standing:${id}`;
  }
}

/** Marks that outlive their clock. The bot clears them on its rounds, so they may linger for a while. */
export function spentMarks(state: State): string[] {
  return [...state.all(timers).keys()].filter((id) => {
    const owner = clockOwner(id);
    if (!owner) return state.all(games).get(id)?.deadline === undefined;
    const needed = MODE_CHAOS.find(({ name }) => name === owner.mode)?.clocks?.(state);
    return needed !== undefined && !needed.includes(owner.id);
  });
}
