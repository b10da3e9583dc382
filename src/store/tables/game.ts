import { z } from 'zod';
import { chartText, contenderText } from '../../model/compact.js';
import { game, type Game } from '../../model/game.js';
import type { Table } from '../store.js';

/** By game id. An accepted challenge becomes its battle or match, under the same id. */
export const games: Table<Game> = {
  name: 'game',
  version: 3,
  schema: game,
  migrations: { 1: fromFormat1, 2: fromFormat2 },
  toStored(value) {
    if (value.kind !== 'battle') return value;
    const { setup } = value;
    return { ...value, setup: { ...setup, chart: chartText(setup.chart), sides: setup.sides.map(contenderText) } };
  },
};

const formerSeat = z.looseObject({ name: z.string(), userId: z.string().optional() });
const formerGame = z.looseObject({ seats: z.array(formerSeat) });

/** Format 1 gave an English name to a seat that is no member's, and ran a clock against the computer. */
function fromFormat1(stored: unknown): unknown {
  const former = formerGame.parse(stored);
  const seats = former.seats.map(({ name, ...seat }) => {
    if (seat.userId !== undefined) return { ...seat, name };
    return { ...seat, character: name === 'A former trainer' ? 'former-trainer' : name.toLowerCase() };
  });
  const isSolo = former.seats.some(({ pilot }) => pilot !== undefined);
  return { ...former, seats, ...(isSolo && { deadline: undefined, turnSeconds: undefined }) };
}

/** Format 2 let a game have no language, and showed such a game in English. */
function fromFormat2(stored: unknown): unknown {
  const former = z
    .looseObject({ seats: z.array(z.looseObject({})), purpose: z.looseObject({ type: z.string() }).optional() })
    .parse(stored);
  const purpose = former.purpose?.type === 'tournament' && tournamentPurposeFromFormat2(former.purpose);
  return { language: 'en', ...former, seats: former.seats.map(seatFromFormat2), ...(purpose && { purpose }) };
}

function tournamentPurposeFromFormat2({ drawGoesTo, walkover, ...purpose }: Record<string, unknown>): object {
  return {
    ...purpose,
    play: 'turns',
    onDraw: drawGoesTo === undefined ? { kind: 'shared' } : { kind: 'through', side: drawGoesTo },
    decidedBy: walkover ? 'deadline' : 'play',
  };
}

export function seatFromFormat2({ pilot, ...seat }: Record<string, unknown>): object {
  return pilot === undefined ? seat : { ...seat, ai: pilot };
}
