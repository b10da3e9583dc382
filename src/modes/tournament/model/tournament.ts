import { z } from 'zod';
import type { Pair } from '../../../engine/sides.js';
import { count, format, pairOf, side, timestamp } from '../../../model/fields.js';
import { pool, sealedLine } from '../../../model/pool.js';
import { PRIZE_PROBLEMS } from '../../../model/prize.js';
import { type Member, playerIn, seat } from '../../../model/seat.js';
import {
  type Draw,
  hasTwoPlayers,
  isOut,
  isPending,
  keepsPlace,
  matchesOf,
  type Seed,
  seeds,
  sideIn,
  TOURNAMENT_FORMATS,
  WITHDRAWAL_REASONS,
} from './draw.js';
import { FORMAT_RULES } from './formats.js';
import { advancing } from './knockout.js';
import { TOURNAMENT_PLAYS, type TournamentPurpose } from './purpose.js';

export const MOST_PLAYERS = 64;
export const TOURNAMENT_TEAMS = ['dealt', 'ranked'] as const;

/** What an organiser chose. A weekly series opens every tournament from the same plan. */
export const plan = z.object({
  name: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  play: z.enum(TOURNAMENT_PLAYS),
  teams: z.enum(TOURNAMENT_TEAMS),
  battle: format,
  roundMinutes: count,
  start: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('by-hand') }),
    z.object({ kind: z.literal('timed'), minutes: count }),
  ]),
  weekly: z.boolean(),
  computers: count,
  /** The organiser's rank is checked again when the role is given, so it is not given once they have erased themselves. */
  prize: z.object({ roleId: z.string(), organiserId: z.string().optional() }).optional(),
  channelId: z.string(),
  language: z.string(),
});

const pairing = z.object({
  players: pairOf(count.nullable()),
  /** Earliest first. In a sealed tournament, it is the seal that checks a player in. */
  checkedIn: z.array(side),
  battle: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('none') }),
    /** One member has sealed. The line is a secret, and goes as soon as the game is decided. */
    z.object({ kind: z.literal('sealed'), side, line: sealedLine }),
    /** It begins when the second checks in. */
    z.object({ kind: z.literal('begun'), gameId: z.string(), at: timestamp }),
  ]),
  result: z.object({ winner: side.nullable(), played: z.boolean(), missed: z.array(side) }).optional(),
});

const clock = z.discriminatedUnion('kind', [
  /** It waits for an organiser to start it, or is over. */
  z.object({ kind: z.literal('stopped') }),
  /** It starts by itself at the deadline, or its round runs out. */
  z.object({ kind: z.literal('running'), deadline: timestamp }),
  /** The round ran out at the deadline, and waits only for battles that are under way. */
  z.object({ kind: z.literal('overtime'), deadline: timestamp }),
]);

export const tournament = z.object({
  id: z.string(),
  plan,
  /** It is by turns, whatever its plan says, if the pack allowed no pool when it opened. */
  play: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('turns') }),
    /** Everyone in a round picks from the same pool. */
    z.object({ kind: z.literal('sealed'), round: count, pool }),
  ]),
  stage: z.enum(['open', 'running', 'finished', 'cancelled', 'too-few']),
  /** The entrants in the order that they joined, and once it has started the whole field, by seed. */
  players: z.array(seat).max(MOST_PLAYERS),
  /** Those who were disqualified and may not join again. It outlasts an erasure, and is emptied when entries close. */
  barred: z.array(z.string()).max(MOST_PLAYERS),
  withdrawn: z.array(z.object({ seed: count, reason: z.enum(WITHDRAWAL_REASONS) })).max(MOST_PLAYERS),
  rounds: z.array(z.array(pairing)),
  clock,
  outcome: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['undecided', 'no-champion']) }),
    z.object({ kind: z.literal('champion'), seed: count }),
  ]),
  prizeOutcome: z.enum(['passed', 'champion-left', 'failed', ...PRIZE_PROBLEMS]).optional(),
  announcementId: z.string().optional(),
  /** The message that pinged the current round, and the clock that it shows. */
  ping: z.object({ round: count, messageId: z.string(), clock }).optional(),
  /** Discord refused its latest post. */
  silenced: z.boolean(),
});

export type Plan = z.infer<typeof plan>;
export type Pairing = z.infer<typeof pairing>;
export type Tournament = z.infer<typeof tournament>;
export type PrizeOutcome = NonNullable<Tournament['prizeOutcome']>;

export function isActive(tournament: Tournament | undefined): boolean {
  return tournament?.stage === 'open' || tournament?.stage === 'running';
}

export function drawOf({ plan, players, withdrawn, rounds }: Tournament): Draw<Pairing> {
  return { format: plan.format, size: players.length, withdrawn, rounds };
}

export function isCurrentRound({ stage, rounds }: Tournament, round: number): boolean {
  return stage === 'running' && round === rounds.length;
}

export function roundClock({ plan }: Tournament, startsAt: number): Tournament['clock'] {
  return { kind: 'running', deadline: startsAt + plan.roundMinutes * 60_000 };
}

export function roundsInAll({ plan, players }: Tournament): number {
  return FORMAT_RULES[plan.format].rounds(players.length);
}

export function latestRound({ rounds }: Tournament): Pairing[] {
  return rounds.at(-1) ?? [];
}

export function seedOf({ players }: Tournament, userId: string): Seed | undefined {
  const seed = players.findIndex((player) => player.userId === userId);
  return seed < 0 ? undefined : seed;
}

export function pairingOf(tournament: Tournament, seed: Seed): Pairing | undefined {
  return latestRound(tournament).find(({ players }) => players.includes(seed));
}

export function pairingPlaying(tournament: Tournament, gameId: string): Pairing | undefined {
  return latestRound(tournament).find(({ battle }) => battle.kind === 'begun' && battle.gameId === gameId);
}

/** Whoever checked in first for a battle of any round, if that is a member. */
export function firstToCome({ rounds, players }: Tournament, gameId: string): Member | undefined {
  const pairing = rounds.flat().find(({ battle }) => battle.kind === 'begun' && battle.gameId === gameId);
  return pairing && playerIn(players[pairing.players[pairing.checkedIn[0]!]!]!);
}

export function discardLine(pairing: Pairing): void {
  if (pairing.battle.kind === 'sealed') pairing.battle = { kind: 'none' };
}

/** For a battle of the current round that is about to begin. */
export function purposeOf({ id, plan, play, players, rounds }: Tournament, pair: Pair<Seed>): TournamentPurpose {
  return {
    type: 'tournament',
    tournamentId: id,
    name: plan.name,
    round: rounds.length,
    onDraw:
      plan.format === 'knockout'
        ? { kind: 'through', side: sideIn({ players: pair }, Math.min(...pair)) }
        : { kind: 'shared' },
    play: play.kind,
    dealt: false,
    againstComputer: pair.some((seed) => players[seed]!.ai),
    underWay: false,
    decidedBy: 'play',
  };
}

/** The length of what its clock is timing: the wait for the start, or a round. */
export function minutesOnClock({ stage, plan }: Tournament): number {
  return stage === 'open' && plan.start.kind === 'timed' ? plan.start.minutes : plan.roundMinutes;
}

/** Whether a player may yet have a game. */
export function isStillIn(tournament: Tournament, seed: Seed): boolean {
  if (isOut(drawOf(tournament), seed)) return false;
  const pairing = pairingOf(tournament, seed);
  return tournament.plan.format === 'swiss' || (!!pairing && (isPending(pairing) || advancing(pairing) === seed));
}

/** Whether a player has a place to lose. In a Swiss, so has one who left. */
export function isInContention(tournament: Tournament, seed: Seed): boolean {
  return tournament.plan.format === 'swiss' ? keepsPlace(tournament, seed) : isStillIn(tournament, seed);
}

/** Members take the computers' places in a full field. */
export function computersJoining({ plan, players }: Tournament): number {
  return Math.min(plan.computers, MOST_PLAYERS - players.length);
}

export function canStart(tournament: Tournament): boolean {
  return tournament.players.length > 0 && tournament.players.length + computersJoining(tournament) >= 2;
}

/** Byes alone make nobody champion, and neither does a field in which only computers won. */
export function championOf(tournament: Tournament): Seed | undefined {
  const draw = drawOf(tournament);
  const first = FORMAT_RULES[draw.format].winner(draw);
  return first !== undefined && hasWonAGame(draw, first) && hasMemberWon(tournament) ? first : undefined;
}

/** The winner of a knockout's final, if a ban took them out while it was being played. */
export function disqualifiedWinner(tournament: Tournament): Seed | undefined {
  const seed = tournament.plan.format === 'knockout' ? advancing(latestRound(tournament)[0]!) : null;
  return seed === null || keepsPlace(tournament, seed) ? undefined : seed;
}

export function hasMemberWon(tournament: Tournament): boolean {
  const draw = drawOf(tournament);
  return seeds(draw).some((seed) => !tournament.players[seed]!.ai && hasWonAGame(draw, seed));
}

function hasWonAGame(draw: Draw, seed: Seed): boolean {
  return matchesOf(draw, seed)
    .filter(hasTwoPlayers)
    .some((match) =>
      draw.format === 'knockout' ? advancing(match) === seed : match.result?.winner === sideIn(match, seed),
    );
}

export function isChampion({ outcome }: Tournament, seed: Seed): boolean {
  return outcome.kind === 'champion' && outcome.seed === seed;
}

export function championMember({ outcome, players }: Tournament): Member | undefined {
  return outcome.kind === 'champion' ? playerIn(players[outcome.seed]!) : undefined;
}
