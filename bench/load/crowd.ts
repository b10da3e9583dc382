import { setTimeout as sleep } from 'node:timers/promises';
import { translator } from '../../src/i18n/translator.js';
import type { Answer } from '../../src/playground/stand-in/stand-in.js';
import type { Script } from './mix.js';

export interface Tally {
  /** Milliseconds to each acknowledgement; infinite for one that never came, or that only turned the player away. */
  latencies: number[];
  pictures: number;
  seconds: number;
}

/** How every apology for a fault ends, up to its reference. */
const FAULT = translator('en')('failure-reference', { reference: '\n' }).split('\n')[0]!;

/** These cost the bot next to nothing, so counting them as served would flatter it. */
const TURNED_AWAY = (['refusal-too-fast', 'refusal-searches-full'] as const).map((key) => translator('en')(key));

/** Enough to keep either bot busy, and few enough that no answer nears Discord's deadline. */
const IN_FLIGHT = 100;

/** Takes its scripts in turn, so that every player acts equally often and none meets the rate limit. */
export class Crowd {
  private readonly idle: { script: Script; last?: Answer }[];

  constructor(scripts: Script[]) {
    this.idle = scripts.map((script) => ({ script }));
  }

  /** As fast as the bot answers. */
  flatOut(interactions: number): Promise<Tally> {
    let left = interactions;
    return this.flatOutWhile(() => left-- > 0);
  }

  flatOutFor(seconds: number): Promise<Tally> {
    const end = performance.now() + seconds * 1000;
    return this.flatOutWhile(() => performance.now() < end);
  }

  /** On a fixed timetable, however slowly the bot answers. */
  paced(perSecond: number, seconds: number): Promise<Tally> {
    return this.tallied(async (tally) => {
      const start = performance.now();
      const steps: Promise<void>[] = [];
      for (let sent = 0; sent < perSecond * seconds; sent++) {
        const wait = start + (sent * 1000) / perSecond - performance.now();
        if (wait > 0) await sleep(wait);
        steps.push(this.step(tally));
      }
      await Promise.all(steps);
    });
  }

  private flatOutWhile(goesOn: () => boolean): Promise<Tally> {
    return this.tallied(async (tally) => {
      const keepSending = async (): Promise<void> => {
        while (goesOn()) await this.step(tally);
      };
      await Promise.all(Array.from({ length: IN_FLIGHT }, keepSending));
    });
  }

  private async tallied(run: (tally: Tally) => Promise<void>): Promise<Tally> {
    const tally: Tally = { latencies: [], pictures: 0, seconds: 0 };
    const start = performance.now();
    await run(tally);
    return { ...tally, seconds: (performance.now() - start) / 1000 };
  }

  private async step(tally: Tally): Promise<void> {
    const turn = this.idle.shift();
    if (!turn) throw new Error('Every player is waiting for an answer: the bot cannot keep up.');
    const deed = turn.script.next(turn.last!).value!;
    const answer = await deed();
    if (answer.text.includes(FAULT)) throw new Error(`The bot failed: ${answer.text}`);
    tally.latencies.push(TURNED_AWAY.includes(answer.text) ? Infinity : answer.latencyMs);
    tally.pictures += answer.message?.attachments.length ?? 0;
    this.idle.push({ script: turn.script, last: answer });
  }
}

export function acknowledged({ latencies }: Tally): number {
  return latencies.filter(Number.isFinite).length;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}
