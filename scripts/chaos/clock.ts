import { once } from 'node:events';
import type { BotProcess, BotProcessOptions } from '../bot-process.js';
import type { Shift } from './bot-clock.js';

/** Short enough that the bot does not take it for a freeze. */
const TICK_MS = 1000;

/** The bot's time, which the run can move, so that an outage of minutes takes a moment. */
export class Clock {
  #aheadMs: number;
  #skippedMs = 0;

  constructor(startsAt: number) {
    this.#aheadMs = startsAt - Date.now();
  }

  readonly now = (): number => Date.now() + this.#aheadMs;
  readonly steady = (): number => performance.now() + this.#skippedMs;

  /** Has a new process, which loads `bot-clock.js`, keep this time. */
  install(launch: BotProcessOptions): BotProcessOptions {
    return { ...launch, channel: true, env: { ...launch.env, CLOCK_AHEAD_MS: String(this.#aheadMs) } };
  }

  /** Resolves to the bot's time just before it moved. */
  async shift({ child, exited, errorLines }: BotProcess, shift: Shift): Promise<number> {
    this.#aheadMs += shift.wall;
    this.#skippedMs += shift.steady;
    child.send(shift, () => {});
    const answer = await Promise.race([once(child, 'message'), exited]);
    if (!Array.isArray(answer)) throw new Error(`The bot ended by itself (${answer}): ${errorLines.join(' ')}`);
    return answer[0] as number;
  }

  /** Lets time pass in the ordinary way, with timers ringing, but as fast as the bot can follow. */
  async pass(bot: BotProcess, ms: number): Promise<void> {
    for (let passed = 0; passed < ms; passed += TICK_MS) await this.shift(bot, { wall: TICK_MS, steady: TICK_MS });
  }
}
