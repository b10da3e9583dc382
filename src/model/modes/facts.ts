/** What a mode says of one of its battles. The service and the views ask these, and never which mode it is. */
export interface ModeFacts {
  /** Its players keep the levels and Pokédex that they earn. */
  paysGains: boolean;
  /** It counts in its players' wins, losses and draws. */
  countsInRecord: boolean;
  /** It is rated on its server's ladder. */
  ranked: boolean;
  /** Whoever lets a turn run out is put on Auto. */
  hasClock: boolean;
  /** Its players can start no other such battle while it lasts. */
  blocksOthers: boolean;
  /** Until this instant nobody can open its log, replay or review, and it is left out of the history. */
  secretUntil?: number;
  /** Once it is over, it offers Log, Review and Replay. */
  reviewable: boolean;
  /** Once it is over, it offers Rematch. */
  rematch: boolean;
}
