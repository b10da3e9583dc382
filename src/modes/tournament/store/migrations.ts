import { seatFromFormat2 } from '../../../store/tables/game.js';

interface FormerPlan {
  startsInMinutes?: number;
}

interface FormerPairing {
  gameId?: string;
  begunAt?: number;
}

interface FormerTournament {
  plan: FormerPlan;
  stage: string;
  players: Record<string, unknown>[];
  barred: string[];
  withdrawn: number[];
  rounds: FormerPairing[][];
  deadline?: number;
  overtime?: boolean;
  champion?: number;
  silenced?: boolean;
}

interface FormerPost {
  serial: number;
  tournamentId: string;
  task: object;
  postedAt?: number;
}

interface FormerRecord {
  latest?: FormerTournament;
  previous?: FormerTournament;
  weekly?: { plan: FormerPlan; opensAt: number };
  history: { champion?: Record<string, unknown> }[];
  errands: FormerPost[];
}

/** Version 1 told a tournament's state by which fields were there, and kept no reason for a withdrawal. */
export function tournamentsFromVersion1(stored: unknown): unknown {
  const { latest, previous, weekly, errands, ...rest } = stored as FormerRecord;
  return {
    ...rest,
    history: rest.history.map(({ champion, ...past }) => ({
      ...past,
      champion: champion && seatFromFormat2(champion),
    })),
    ...(latest && { latest: tournamentFrom(latest) }),
    ...(previous && { previous: tournamentFrom(previous) }),
    ...(weekly && {
      weekly: {
        ...weekly,
        plan: planFrom(weekly.plan),
        anchor: weekly.opensAt + (weekly.plan.startsInMinutes ?? 0) * 60_000,
      },
    }),
    ...(errands.length > 0 && { unsent: errands.map(postFrom) }),
  };
}

function tournamentFrom({ deadline, overtime, champion, ...former }: FormerTournament): unknown {
  const uncrowned = { kind: former.stage === 'finished' ? 'no-champion' : 'undecided' };
  return {
    ...former,
    plan: planFrom(former.plan),
    play: { kind: 'turns' },
    players: former.players.map(seatFromFormat2),
    barred: former.stage === 'open' ? former.barred : [],
    withdrawn: former.withdrawn.map((seed) => ({ seed, reason: 'unrecorded' })),
    rounds: former.rounds.map((round) => round.map(pairingFrom)),
    clock: deadline === undefined ? { kind: 'stopped' } : { kind: overtime ? 'overtime' : 'running', deadline },
    outcome: champion === undefined ? uncrowned : { kind: 'champion', seed: champion },
    silenced: former.silenced ?? false,
  };
}

/** The key is the one that version 1 made its nonce from, so a post that had already arrived is not repeated. */
function postFrom({ serial, tournamentId, task, postedAt }: FormerPost): unknown {
  return { key: `${tournamentId}:${serial}`, subject: { ...task, tournamentId }, postedAt };
}

function planFrom({ startsInMinutes: minutes, ...plan }: FormerPlan): unknown {
  return { ...plan, play: 'turns', start: minutes === undefined ? { kind: 'by-hand' } : { kind: 'timed', minutes } };
}

function pairingFrom({ gameId, begunAt = 0, ...pairing }: FormerPairing): unknown {
  return { ...pairing, battle: gameId === undefined ? { kind: 'none' } : { kind: 'begun', gameId, at: begunAt } };
}
