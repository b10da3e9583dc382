export const DEFAULTS = {
  /** The number that `/gateway/bot` recommends. */
  shardCount: 1,
  /** Nothing promises which shard hears from a server that lacks the bot: the first, or the one that its id gives. */
  shardWithoutBot: 'first' as 'first' | 'by-id',
  /** Identifies allowed in five seconds: far more than Discord's one, so that restarts need not wait. */
  maxConcurrency: 256,
  /** What is left of the day's 1000 identifies. */
  identifiesLeft: 1000,
  heartbeatMs: 41_250,
  /** In milliseconds. The gateway's limit on what a bot may send in a minute goes by it. */
  steadyClock: (): number => performance.now(),
  deadlineMs: 3000,
  tokenLifeMs: 15 * 60_000,
  /** A channel's old messages may be edited three times in this long. */
  oldEditWindowMs: 20_000,
  /** Past these three caps the least recently written are forgotten, as if deleted or expired. */
  maxMessages: 10_000,
  maxTokens: 20_000,
  maxFileBytes: 64 * 1024 * 1024,
};

export type StandInOptions = Partial<typeof DEFAULTS>;
