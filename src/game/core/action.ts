import type { Pack } from '../../engine/rules.js';
import type { BattleOf } from '../../model/battle.js';
import type { Contact, Route } from '../../model/deadline.js';
import type { BattleGame, Game } from '../../model/game.js';
import type { LadderName } from '../../model/ladder.js';
import type { Place } from '../../model/place.js';
import type { Member } from '../../model/seat.js';
import type { ModeName } from '../../modes/records.js';
import type { Reader, Store, Table, Transaction } from '../../store/store.js';
import type { LadderRules } from '../ladders/ladder-rules.js';
import type { Outbox } from '../outbox/queues.js';
import type { BattleEnding, Ending } from './ending.js';
import type { Started } from './played.js';
import type { Searches } from './searches.js';

// What the service offers an operation, and what it asks of a mode. Each refers to the other, so they share a file.

export interface ServiceOptions {
  store: Store;
  pack: Pack;
  tables: Tables;
  turnSeconds: number;
  challengeSeconds: number;
  /** Hears of a stored value that could not be read and was stepped around. */
  report: (error: Error) => void;
  clock?: () => number;
  newSeed?: () => string;
}

/** The application hands these to the service, which so imports no mode. */
export interface Tables {
  modes: { [M in ModeName]: BattleHooks<M> } & Record<string, Hooks>;
  listeners: readonly Listener[];
  ladders: Record<LadderName, LadderRules>;
}

/** One transaction, and all that an operation may use during it. */
export interface Action extends Omit<ServiceOptions, 'store' | 'clock' | 'tables'>, Tables, Searches {
  transaction: Transaction;
  /** Reads without locking, for what a whole server shares and this action does not change. */
  unlocked: Reader;
  now: number;
  contactWith: (route: Route) => Contact | undefined;
  /** Gives the same seeds each time that an operation is run again. */
  newSeed: () => string;
  /** Games whose messages are now out of date. */
  changed: Map<string, Game>;
  /** The other clocks that this action has set or moved. */
  watched: Map<string, string | undefined>;
  /** Those whose places on a ladder are to be brought up to date after the commit. */
  boardUpdates: BoardUpdate[];
  boardUpdater: { add(wanted: readonly BoardUpdate[]): void; catchUp(serverId: string): Promise<void> };
  /** For whatever is to be sent with no click behind it. */
  outbox: Outbox;
}

export interface BoardUpdate {
  serverId: string;
  userId: string;
}

/** Who is acting, and where. */
export interface Caller {
  member: Member;
  /** None for work that is done in their name with no click behind it. */
  place?: Place;
  /** Whose ladder and rules apply: none in a DM, or on a server without the bot. */
  serverId: string | undefined;
  /** Of a game that they start for themselves alone, and of one that they start in public. */
  language: string;
  publicLanguage: string;
}

export type PlayerAction = Action & Caller;

export interface Committed<R> {
  value: R;
  changed: Game[];
}

/** The service, for work that takes several commits. */
export interface Service extends Required<Pick<ServiceOptions, 'store' | 'pack' | 'tables' | 'clock' | 'report'>> {
  run<R>(operation: (action: Action) => Promise<R>): Promise<Committed<R>>;
  runAs<R>(caller: Caller, operation: (action: PlayerAction) => Promise<R>): Promise<Committed<R>>;
}

/** Hears of every game's end, in the commit that ends it. It may add to the result. */
export type Listener = (action: Action, ending: Ending) => Promise<void>;

/** What a mode does when the service calls on it, whether or not it has battles. */
export interface Hooks {
  /** Does what `checkDeadline` finds due on a record that was given to `watchClock`, and says when to call again, if ever. */
  checkClock?(action: Action, id: string): Promise<number | undefined>;
  /** Hears of a ban from a server, in the commit that makes it. */
  onBan?(action: Action, serverId: string, userId: string): Promise<void>;
  /** Hears that a server's time zone has been set, in the commit that sets it. */
  onTimeZone?(action: Action, serverId: string, zone: string): Promise<void>;
  /** What `/battle resume` should offer beyond the caller's live battles. */
  resumable?(action: PlayerAction): Promise<BattleGame[]>;
  /** Called every minute in one process, to make shared records ahead of need and drop old ones. */
  upkeep?(service: Service): Promise<void>;
  /** Whatever the mode keeps on a user outside their trainer and their games. */
  data?: PersonalData;
  /** Hears of the end of every game, of any mode, after the shared listeners. */
  onAnyEnd?: Listener;
  /** The tables that it owns, for the chaos run's audit. */
  tables?: readonly Table<unknown>[];
}

/** The hooks of a mode that has battles. What is true of those battles is in `ModeFacts`. */
export interface BattleHooks<M extends ModeName> extends Hooks {
  /** Applies a result to the mode's own records, in the commit that ends the battle. It may add to the purpose. */
  onEnd?(action: Action, game: BattleOf<M>, ending: BattleEnding): Promise<void>;
  /** Hears of a player's move before it is played. */
  onMove?(action: PlayerAction, game: BattleOf<M>): Promise<void>;
  /** Answers the caller's press of Rematch on a finished battle. `replacing` is as in `SoloRequest`. */
  rematch?(action: PlayerAction, game: BattleOf<M>, replacing?: string): Promise<Started<Game>>;
  /** Whether the caller's review of a finished battle must keep to its turning point, and name no better choice. */
  withholdsAdvice?(action: PlayerAction, game: BattleOf<M>): Promise<boolean>;
  /** The scores on the ladder that its record names. */
  ladder?: LadderRules;
}

/** One feature's part in a user's export and erasure. */
export interface PersonalData {
  /** Its fields of the caller's export. */
  export(action: PlayerAction): Promise<Record<string, unknown>>;
  /** `serverIds` holds every server that the caller may have played in. */
  erase(action: PlayerAction, serverIds: readonly string[]): Promise<void>;
  /** Its tables that `erase` reaches only through an index, which may be damaged or lost. */
  strays?: readonly Strays[];
}

/** What to do with a record in which the scan after an erasure has found the caller's id. */
export interface Strays {
  table: Table<unknown>;
  /** The caller may have come back since, so whatever their indexes lead to must stay. */
  erase(action: PlayerAction, id: string, store: Store): Promise<void>;
  /** For a record that cannot be read. Without this, it is deleted. */
  eraseDamaged?(action: PlayerAction, id: string, store: Store): Promise<void>;
}
