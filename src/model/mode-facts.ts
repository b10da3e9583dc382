import type { PlainReason } from './reasons.js';

/** What a mode says of one of its battles. The service and the views ask these, and never which mode it is. */
export interface ModeFacts {
  /** Its players keep the levels and Pokédex that they earn. */
  paysGains: boolean;
  /** It counts in its players' wins, losses and draws. */
  countsInRecord: boolean;
  /** It is rated on its server's ladder. */
  ranked: boolean;
  /** What its teams could cost, if that is not the ranked budget. A win over one that cost under half earns no rating. */
  budget?: number;
  /** Its teams were dealt, and are not its players' own. */
  dealt?: boolean;
  /** When the turn clock starts. Whoever lets it run out is put on Auto. */
  clock: 'never' | 'at-once' | 'after-first-turn';
  /** While it lasts, its players can open no review, and start no battle that calls `requireFree`. */
  blocksOthers: boolean;
  /** It is among its players' live battles until it ends, and is forfeited if it has to be dropped before then. */
  mustEnd: boolean;
  /** When it was played, if that is not the time in its id. */
  playedAt?: number;
  /** It is shown to its player alone. */
  private: boolean;
  /** Until then it has no retry, log, replay or review. */
  secret?: {
    until: number;
    refusal: PlainReason /** All but retry stay open to its own players. */;
    playersMayRead?: boolean;
  };
  /** Working out the coming turns is its point, so it has a forecast of one turn, and no outlook or Skip. */
  hidesOutlook?: boolean;
  /** Once it is over, it offers Log, Review and Replay. */
  reviewable: boolean;
  /** It never has a retry, which would play it in public. */
  neverRetried?: boolean;
  /** It plays an earlier battle or puzzle again, so its player chose whom to face. */
  isRerun?: boolean;
  /** Once it is over, it offers Rematch. */
  rematch: boolean;
  /** A list of its own in its players' game index, so that its battles and other games do not push each other out. */
  list?: GameList;
}

/**
 * With no member across the field, nobody is kept waiting and no record is at stake.
 * Spread it last: V8 is far slower to add fields to a copy, and facts are asked for all the time.
 */
export const SOLO = { countsInRecord: false, ranked: false, clock: 'never', blocksOthers: false } as const;

/** Lists are capped apart, so one kind of game cannot push out another. A mode may bring its own. */
export interface GameList {
  name: string;
  limit: number;
}

/** In the order of play, which their ids do not give: those date from when the challenger began to pick. */
export const PLAYED_DUELS: GameList = { name: 'duels', limit: 30 };
