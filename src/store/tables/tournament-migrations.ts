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
  barred: string[];
  withdrawn: number[];
  rounds: FormerPairing[][];
  deadline?: number;
  overtime?: boolean;
  champion?: number;
  silenced?: boolean;
}

interface FormerCircuit {
  latest?: FormerTournament;
  previous?: FormerTournament;
  weekly?: { plan: FormerPlan };
}

/** Version 1 told a tournament's state by which fields were there, and kept no reason for a withdrawal. */
export function circuitFromVersion1(stored: unknown): unknown {
  const { latest, previous, weekly, ...rest } = stored as FormerCircuit;
  return {
    ...rest,
    ...(latest && { latest: tournamentFrom(latest) }),
    ...(previous && { previous: tournamentFrom(previous) }),
    ...(weekly && { weekly: { ...weekly, plan: planFrom(weekly.plan) } }),
  };
}

function tournamentFrom({ deadline, overtime, champion, ...former }: FormerTournament): unknown {
  const uncrowned = { kind: former.stage === 'finished' ? 'no-champion' : 'undecided' };
  return {
    ...former,
    plan: planFrom(former.plan),
    barred: former.stage === 'open' ? former.barred : [],
    withdrawn: former.withdrawn.map((seed) => ({ seed, reason: 'unrecorded' })),
    rounds: former.rounds.map((round) => round.map(pairingFrom)),
    clock: deadline === undefined ? { kind: 'stopped' } : { kind: overtime ? 'overtime' : 'running', deadline },
    outcome: champion === undefined ? uncrowned : { kind: 'champion', seed: champion },
    silenced: former.silenced ?? false,
  };
}

function planFrom({ startsInMinutes: minutes, ...plan }: FormerPlan): unknown {
  return { ...plan, start: minutes === undefined ? { kind: 'by-hand' } : { kind: 'timed', minutes } };
}

function pairingFrom({ gameId, begunAt = 0, ...pairing }: FormerPairing): unknown {
  return { ...pairing, battle: gameId === undefined ? { kind: 'none' } : { kind: 'begun', gameId, at: begunAt } };
}
