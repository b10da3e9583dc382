import type { Random } from '../../src/engine/random.js';
import type { Answer, Member, Message } from '../../src/playground/stand-in/stand-in.js';
import type { Ledger } from './ledger.js';
import type { Round } from './round.js';
import type { State } from './state.js';

/** What `modes/<mode>.ts` may export as `chaos`. The file and each of its fields are optional. */
export interface ModeChaos {
  /** What players type. By default, each of the mode's commands with a weight of 1. */
  commands?: Weighted[];
  /** What the player who manages the server types. */
  adminCommands?: Weighted[];
  /** A line for each thing that is wrong with the mode's records. */
  faults?: (round: Round) => Iterable<string>;
  /** By control: whether the database has got as far as a button that was shown. */
  bearsOut?: Record<string, (round: Round, ...args: string[]) => boolean>;
  /** The id of the battle that a challenge becomes, if it does not keep its own. */
  battleIdOf?: (challengeId: string) => string;
  /** The moves that players try in a private battle that starts on this day, so that some are won. */
  solve?: (day: string) => Promise<string | undefined>;
  /** Counts for the report, in which a part that the run never reaches shows as a 0. */
  covered?: (round: Round) => Record<string, number>;
  /** The ids given to `watchClock` that still need it. By default, all of them. */
  clocks?: (state: State) => string[];
  /** Its deadlines, which an outage must not use up. */
  timed?: (state: State) => Timed[];
  /** A line for each thing that has yet to end by itself, once nobody plays. */
  stuck?: (state: State) => string[];
  /** What one of its posts is about, since none may come twice. By default, all that the post says. */
  subjectOf?: (post: Message) => string | undefined;
}

export interface Typist {
  member: Member;
  /** The same person, on a server that lacks the bot. */
  withoutBot: Member;
  other: Member;
  random: Random;
  ledger: Ledger;
  /** By the bot's clock. */
  now: number;
  /** Moves in the battle that an answer shows, turn after turn. Few would end if left to chance. */
  playOut: (answer: Answer) => Promise<Answer>;
}

export type Typed = (typist: Typist) => Promise<Answer>;

export type Weighted = [weight: number, Typed];

/** Something that is decided without its players if they do not act in time. */
export interface Timed {
  id: string;
  kind: string;
  serverId: string | undefined;
  /** The shard that brings its clicks, where no server says. */
  shard?: number;
  /** Those who would look at it after an outage. */
  userIds: string[];
  at: number;
  lengthMs: number;
  /** What is given again after an outage, if less than the whole length. */
  againMs?: number;
  /** No timer judges it, since nobody would see. It stays as it is until somebody looks. */
  awaitsLook?: boolean;
  /** Changes when it is decided. Nobody plays during an outage, so only a deadline can do that. */
  progress: string;
}
