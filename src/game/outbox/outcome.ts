/** How an outbox item ended. Its topic hears this once, in the commit that removes the item. */
export type Outcome<Answer = never> =
  /** If `isRepeat`, the message may be from an earlier try, and show what was composed then. */
  | { status: 'posted'; messageId: string; composedAt: number; isRepeat: boolean }
  | { status: 'edited' }
  /** Of a request that the topic made itself. */
  | { status: 'answered'; answer: Answer }
  /** The channel or the message was deleted. */
  | { status: 'gone' }
  /** The bot may not write there. */
  | { status: 'closed' }
  /** Its topic had nothing to send by then. */
  | { status: 'skipped' }
  /** It failed too often, or could not be tried again without the risk of posting twice. */
  | { status: 'given-up'; mayHaveArrived: boolean };
