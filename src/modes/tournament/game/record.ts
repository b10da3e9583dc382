import { isDeepStrictEqual } from 'node:util';
import type { Action, Service } from '../../../game/core/action.js';
import { watchClock } from '../../../game/core/housekeeping.js';
import type { Topic } from '../../../game/outbox/queues.js';
import { tournamentPost, type TournamentPost } from '../model/posts.js';
import type { ServerTournaments } from '../model/server-tournaments.js';
import { isCurrentRound, type Tournament } from '../model/tournament.js';
import { tournamentRecords } from '../store/tables.js';

/** A server's tournaments share one queue, under the server's id. */
export const TOURNAMENT_POSTS: Topic<TournamentPost> = { name: 'tournament', subject: tournamentPost };

/** An action on one tournament of a server's record, which it has locked. */
export interface Event {
  record: ServerTournaments;
  tournament: Tournament;
}

export async function loadTournaments(action: Action, serverId: string): Promise<ServerTournaments> {
  const record = (await action.transaction.get(tournamentRecords, serverId)) ?? { serverId, history: [], holders: [] };
  if (record.unsent) {
    for (const { subject, ...item } of record.unsent) enqueue(action, serverId, subject, item);
    delete record.unsent;
    action.transaction.set(tournamentRecords, serverId, record);
  }
  return record;
}

export async function isHeldIn({ store }: Service, serverId: string, channelId: string): Promise<boolean> {
  return (await store.get(tournamentRecords, serverId))?.latest?.plan.channelId === channelId;
}

/** Its clock is checked after the commit. */
export function saveTournaments(action: Action, record: ServerTournaments): void {
  action.transaction.set(tournamentRecords, record.serverId, record);
  watchClock(action, 'tournament', record.serverId, record.serverId);
}

/** By default the key is the subject itself, so that one redraw covers any number of changes. */
export function enqueue(
  { outbox }: Action,
  serverId: string,
  subject: TournamentPost,
  item: { key: string; postedAt?: number } = { key: Object.values(subject).map(String).sort().join(':') },
): void {
  const priority = subject.kind === 'redraw' || subject.kind === 'redraw-round' ? 'low' : 'high';
  outbox.add(TOURNAMENT_POSTS, serverId, { ...item, serverId, priority, subject });
}

/** Saves a change that the announcement shows. The round's ping is redrawn too, if its deadline no longer holds. */
export function saveAndRedraw(action: Action, event: Event): void {
  const { record, tournament } = event;
  const { ping, clock } = tournament;
  enqueue(action, record.serverId, { kind: 'redraw', tournamentId: tournament.id });
  if (ping && (!isCurrentRound(tournament, ping.round) || !isDeepStrictEqual(ping.clock, clock)))
    redrawPing(action, event);
  saveTournaments(action, record);
}

export function redrawPing(action: Action, { record, tournament }: Event): void {
  const { round, messageId } = tournament.ping!;
  enqueue(action, record.serverId, { kind: 'redraw-round', tournamentId: tournament.id, round, messageId });
  tournament.ping = isCurrentRound(tournament, round)
    ? { round, messageId, clock: { ...tournament.clock } }
    : undefined;
}

/** Whether the outbox still holds something about a tournament, or something of one kind. */
export async function hasUnsent(
  { outbox }: Action,
  { record, tournament }: Event,
  kind?: TournamentPost['kind'],
): Promise<boolean> {
  return (await outbox.pending(TOURNAMENT_POSTS, record.serverId)).some(
    (post) =>
      post.kind !== 'take-back-prize' && post.tournamentId === tournament.id && post.kind === (kind ?? post.kind),
  );
}
