import { setTimeout as sleep } from 'node:timers/promises';
import { between, pick, type Random } from '../../src/engine/random.js';
import type { Channel, Message, StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Location } from '../../src/store/location.js';
import { fillDatabase, type Heal, lockDatabase } from './database-faults.js';

export interface Target {
  random: Random;
  standIn: StandIn;
  channels: Channel[];
  /** Messages that are being played on. */
  messages: Message[];
  database: Location;
  botPid: number;
}

export interface Mischief {
  name: string;
  longestMs: number;
  /** Resolves to nothing if it could not be done. */
  start(target: Target): Heal | undefined | Promise<Heal | undefined>;
}

const forGood: Heal = () => {};

function failing(statuses: number[], when: 'before' | 'after'): Mischief['start'] {
  // The bot tries a request four times, so some of these outlast its patience.
  return ({ standIn, random }) =>
    standIn.faults.failRequests({ status: pick(random, statuses), when, times: between(random, 1, 12) });
}

export const MISCHIEF: Mischief[] = [
  { name: '429s', longestMs: 2000, start: failing([429], 'before') },
  { name: '5xxs', longestMs: 2000, start: failing([500, 502, 503], 'before') },
  { name: '5xxs after the request landed', longestMs: 2000, start: failing([500, 504], 'after') },
  { name: 'locked databases', longestMs: 2500, start: ({ database }) => lockDatabase(database) },
  { name: 'full databases', longestMs: 200, start: ({ database, botPid }) => fillDatabase(database, botPid) },
  {
    name: 'dropped gateways',
    longestMs: 0,
    start({ standIn, random }) {
      standIn.faults.dropGateways(pick(random, [{}, {}, { code: 4000 }, { code: 4009, resumable: false }]));
      return forGood;
    },
  },
  {
    name: 'expiries of every token',
    longestMs: 0,
    start({ standIn }) {
      standIn.faults.expireTokens();
      return forGood;
    },
  },
  {
    name: 'deleted messages',
    longestMs: 0,
    start({ standIn, random, messages }) {
      if (messages.length === 0) return undefined;
      standIn.faults.deleteMessage(pick(random, messages));
      return forGood;
    },
  },
  {
    name: 'lost channel permissions',
    longestMs: 5000,
    start({ standIn, random, channels }) {
      const channel = pick(random, channels);
      standIn.faults.denyPermissions(channel);
      return () => standIn.faults.restorePermissions(channel);
    },
  },
];

/** Does some mischief, and undoes it after a while or at `over`. Resolves to whether it was done. */
export async function inflict(mischief: Mischief, target: Target, over: AbortSignal): Promise<boolean> {
  const lastsMs = between(target.random, mischief.longestMs / 4, mischief.longestMs);
  const heal = await mischief.start(target);
  if (!heal) return false;
  await sleep(lastsMs, undefined, { signal: over }).catch(() => {});
  await heal();
  return true;
}
