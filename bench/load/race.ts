import { acknowledged, percentile } from './crowd.js';
import type { Rig } from './rig.js';

export interface Entrant {
  name: string;
  rig: Rig;
}

export interface Course {
  /** V8 goes on compiling for about the first 15,000 interactions. */
  warmUp: number;
  rounds: number;
  secondsARound: number;
}

/**
 * Runs each bot flat out, and reports it against the first. They take turns, so that whatever else the machine is
 * doing weighs on all of them.
 */
export async function race(entrants: Entrant[], { warmUp, rounds, secondsARound }: Course): Promise<void> {
  const runners = entrants.map((entrant) => ({
    ...entrant,
    rates: [] as number[],
    cpuMs: [] as number[],
    unserved: 0,
  }));
  for (const { rig } of runners) await rig.crowd.flatOut(warmUp);
  for (let round = 0; round < rounds; round++) {
    for (const runner of runners) {
      const { rig, rates, cpuMs } = runner;
      const before = await rig.usage();
      const tally = await rig.crowd.flatOutFor(secondsARound);
      runner.unserved += tally.latencies.length - acknowledged(tally);
      rates.push(acknowledged(tally) / tally.seconds);
      cpuMs.push(((await rig.usage()).cpuMs - before.cpuMs) / tally.latencies.length);
    }
  }
  const yardstick = runners[0]!;
  for (const runner of runners) {
    const { name, rig, rates, cpuMs, unserved } = runner;
    const shares = rates.map((rate, round) => (100 * rate) / yardstick.rates[round]!);
    const spread = `${Math.min(...shares).toFixed(0)} to ${Math.max(...shares).toFixed(0)}%`;
    const costs = cpuMs.map((each, round) => each / yardstick.cpuMs[round]!);
    const comparison = [
      `${percentile(shares, 0.5).toFixed(1)}% of the first's rate (rounds: ${spread})`,
      `${percentile(costs, 0.5).toFixed(2)} times its CPU`,
    ];
    const facts = [
      `${percentile(rates, 0.5).toFixed(0)} a second`,
      `${percentile(cpuMs, 0.5).toFixed(2)} ms of CPU each`,
      `${unserved} not served`,
      `peak ${(await rig.usage()).peakMegabytes.toFixed(0)} MB`,
      ...(runner === yardstick ? [] : comparison),
    ];
    console.log(`${name}: ${facts.join(', ')}`);
    await rig.close();
  }
}
