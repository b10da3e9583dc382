import { isDeepStrictEqual } from 'node:util';
import { isBattleOf } from '../../../src/model/battle.js';
import { createdAt } from '../../../src/model/game-id.js';
import { playerIn } from '../../../src/model/seat.js';
import { isPending } from '../../../src/modes/tournament/model/draw.js';
import {
  HISTORY_KEPT,
  type ServerTournaments,
  tournamentsIn,
} from '../../../src/modes/tournament/model/server-tournaments.js';
import {
  championMember,
  isActive,
  latestRound,
  minutesOnClock,
  type Pairing,
  pairingPlaying,
  seedOf,
  type Tournament,
} from '../../../src/modes/tournament/model/tournament.js';
import { tournamentIndexes, tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import { games } from '../../../src/store/tables/game.js';
import { timers } from '../../../src/store/tables/timers.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import type { Timed } from '../mode.js';
import type { Round } from '../round.js';
import type { State } from '../state.js';

/** A battle and its tournament always agree, a tournament only ever grows, and something will always move it on. */
export function* tournamentFaults({ before, after, ledger }: Round): Iterable<string> {
  for (const serverId of before.all(tournamentRecords).keys())
    if (!after.all(tournamentRecords).has(serverId)) yield `Lost: the tournaments of ${serverId}`;
  for (const [serverId, record] of after.all(tournamentRecords)) {
    const { latest, history } = record;
    if (!latest) continue;
    const was = before.all(tournamentRecords).get(serverId)?.latest;
    if (was?.id === latest.id && !continues(was, latest)) yield `Lost: what was stored of tournament ${latest.id}`;
    for (const { tournamentId, userId } of ledger.entries)
      if (tournamentId === latest.id && seedOf(latest, userId) === undefined && !ledger.leavers.has(userId))
        yield `Lost: the entry of ${userId} in tournament ${latest.id}`;
    yield* stepFaults(after, latest);

    if (needsClock(record) && !after.all(timers).has(`tournament:${serverId}`))
      yield `Stuck: nothing watches the clock of tournament ${latest.id}`;
    // Every week's has the same name, and a clock that steps back can end one before it was created.
    const isKnown = was?.id === latest.id;
    const wasHistory = before.all(tournamentRecords).get(serverId)?.history ?? [];
    const earlier = wasHistory.slice(Number(isKnown && was.stage === 'finished')).map(({ endedAt }) => endedAt);
    const entries = history.filter(
      ({ name, endedAt }) =>
        name === latest.plan.name && (isKnown ? !earlier.includes(endedAt) : endedAt >= createdAt(latest.id)),
    ).length;
    if (entries !== Number(latest.stage === 'finished') || history.length > HISTORY_KEPT)
      yield `Not applied exactly once: the end of tournament ${latest.id}`;
    const champion = championMember(latest);
    if (champion && !after.all(trainers).get(champion.id)?.collection?.progress.champion)
      yield `Lost: the badge of the champion ${champion.id}`;
    for (const userId of namedIn(record))
      if (!after.all(tournamentIndexes).get(userId)?.includes(serverId))
        yield `Orphan: ${userId} in the tournaments of ${serverId}`;
  }
  for (const game of after.all(games).values()) {
    if (!isBattleOf('tournament', game) || game.result || game.deadline !== undefined) continue;
    const { latest } = after.all(tournamentRecords).get(game.serverId!) ?? {};
    if (latest?.stage !== 'running' || latest.clock.kind === 'overtime' || !pairingPlaying(latest, game.id))
      yield `Stuck: ${game.id} has no clock, and no round to run out`;
  }
}

export function needsClock({ latest, weekly }: ServerTournaments): boolean {
  return latest?.clock.kind === 'running' || weekly !== undefined;
}

function* stepFaults(state: State, tournament: Tournament): Iterable<string> {
  const { id, stage, rounds, clock } = tournament;
  if (rounds.flat().some(({ battle, result }) => battle.kind === 'sealed' && (result || stage !== 'running')))
    yield `Orphan: a sealed line in a decided game of tournament ${id}`;
  if (stage === 'cancelled') return;
  const pending = rounds.flat().filter(isPending);
  if (pending.length > 0 !== (stage === 'running') || pending.some((each) => !latestRound(tournament).includes(each)))
    yield `Out of step: the round of tournament ${id}`;
  for (const { battle, result } of rounds.flat()) {
    const gameId = battle.kind === 'begun' ? battle.gameId : undefined;
    const game = gameId === undefined ? undefined : state.all(games).get(gameId);
    // A finished battle may have fallen off its players' lists.
    const agrees =
      game?.kind === 'battle'
        ? game.result?.winner === result?.winner
        : result || !(gameId || clock.kind === 'overtime');
    if (!agrees) yield `Out of step: tournament ${id} and its battle ${gameId}`;
  }
}

function continues(was: Tournament, now: Tournament): boolean {
  if (!isActive(was) && (now.stage !== was.stage || !isDeepStrictEqual(now.outcome, was.outcome))) return false;
  return was.rounds.every((round, number) =>
    round.every((old, at) => {
      const pairing = now.rounds[number]?.[at];
      const kept = pairing && { ...pairing, checkedIn: pairing.checkedIn.slice(0, old.checkedIn.length) };
      if (!kept) return false;
      // A sealed line stays as it is for as long as its game waits.
      const isSpent = old.battle.kind === 'sealed' && (kept.result !== undefined || now.stage === 'cancelled');
      const battle = old.battle.kind === 'none' || isSpent ? kept.battle : old.battle;
      return isDeepStrictEqual({ ...kept, ...old, battle }, kept);
    }),
  );
}

function namedIn(record: ServerTournaments): string[] {
  const seats = [
    ...tournamentsIn(record).flatMap(({ players }) => players),
    ...record.history.flatMap(({ champion }) => champion ?? []),
  ];
  const plans = [...tournamentsIn(record), record.weekly].flatMap((each) => each?.plan ?? []);
  return [
    ...seats.flatMap((seat) => playerIn(seat)?.id ?? []),
    ...record.holders.map(({ userId }) => userId),
    ...plans.flatMap(({ prize }) => prize?.organiserId ?? []),
  ];
}

/** Starts, and rounds that nothing but their deadline can end while nobody plays. */
export function timedTournaments(state: State): Timed[] {
  return [...state.all(tournamentRecords).values()].flatMap(({ serverId, latest }) => {
    if (latest?.clock.kind !== 'running') return [];
    const { id, stage, rounds } = latest;
    const at = latest.clock.deadline;
    const hasClock = ({ battle }: Pairing): boolean =>
      battle.kind === 'begun' && state.all(games).get(battle.gameId)?.deadline !== undefined;
    if (stage === 'running' && latestRound(latest).every((each) => !isPending(each) || hasClock(each))) return [];
    const [kind, minutes] = [stage === 'open' ? 'tournament start' : 'round', minutesOnClock(latest)];
    return { id, kind, serverId, userIds: [], at, lengthMs: minutes * 60_000, progress: String(rounds.length) };
  });
}
