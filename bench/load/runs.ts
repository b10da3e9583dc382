import { percentile, type Tally } from './crowd.js';
import { startRig } from './rig.js';

const WARM_UP = 10_000;
const ROUNDS = 5;
const A_ROUND = 6000;
/** The bare bot needs more, or its round is over before it is back up to speed. */
const A_BARE_ROUND = 30_000;
const PER_SECOND = 200;

/** The bots take turns, so that whatever else the machine is doing weighs on all of them. */
export async function benchThroughput(): Promise<void> {
  const entrants = [
    { name: 'Bare discord.js', rig: await startRig({ bot: 'bare' }), size: A_BARE_ROUND },
    { name: 'Tallgrass', rig: await startRig({ bot: 'tallgrass' }), size: A_ROUND },
    {
      name: 'Tallgrass, with no searches in the mix',
      rig: await startRig({ bot: 'tallgrass', searches: false }),
      size: A_ROUND,
    },
  ].map((entrant) => ({ ...entrant, rates: [] as number[], cpuMs: [] as number[] }));
  for (const { rig } of entrants) await rig.crowd.flatOut(WARM_UP);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { rig, size, rates, cpuMs } of entrants) {
      const before = await rig.usage();
      const tally = await rig.crowd.flatOut(size);
      rates.push(acknowledged(tally) / tally.seconds);
      cpuMs.push(((await rig.usage()).cpuMs - before.cpuMs) / size);
    }
  }
  for (const { name, rig, rates, cpuMs } of entrants) {
    const shares = rates.map((rate, round) => (100 * rate) / entrants[0]!.rates[round]!);
    const spread = `${Math.min(...shares).toFixed(0)} to ${Math.max(...shares).toFixed(0)}%`;
    const speed = `${percentile(rates, 0.5).toFixed(0)} a second, ${percentile(cpuMs, 0.5).toFixed(2)} ms of CPU each`;
    console.log(`${name}: ${speed}, ${percentile(shares, 0.5).toFixed(1)}% of the bare bot (rounds: ${spread})`);
    await rig.close();
  }
  console.log('Target: 35%');
}

export async function benchPictures(): Promise<void> {
  const rig = await startRig({ bot: 'tallgrass', pictures: true });
  await rig.crowd.flatOut(WARM_UP);
  for (const perSecond of [10, PER_SECOND]) {
    const tally = await rig.crowd.paced(perSecond, 30);
    const sent = tally.latencies.length;
    console.log(
      `${perSecond} a second: ${acknowledged(tally)} of ${sent} acknowledged, ${tally.pictures} with a picture, ${latency(tally.latencies)}`,
    );
  }
  console.log(
    `Peak memory ${(await rig.usage()).peakMegabytes.toFixed(0)} MB (target: all acknowledged, p99 under 250 ms)`,
  );
  await rig.close();
}

export async function benchScale(): Promise<void> {
  const sizes = [10_000, 100_000];
  const rigs = [];
  for (const storedTrainers of sizes) rigs.push(await startRig({ bot: 'tallgrass', storedTrainers }));
  const latencies = rigs.map((): number[] => []);
  for (const { crowd } of rigs) await crowd.flatOut(WARM_UP);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [which, { crowd }] of rigs.entries())
      latencies[which]!.push(...(await crowd.paced(PER_SECOND, 6)).latencies);
  }
  for (const [which, size] of sizes.entries()) console.log(`${size} trainers: ${latency(latencies[which]!)}`);
  const ratio = (share: number): string =>
    (percentile(latencies[1]!, share) / percentile(latencies[0]!, share)).toFixed(2);
  console.log(`Ratio: ${ratio(0.5)} at the median, ${ratio(0.99)} at p99 (target 1.25)`);
  for (const rig of rigs) await rig.close();
}

export async function benchMemory(): Promise<void> {
  const rig = await startRig({ bot: 'tallgrass', pictures: true });
  const samples: string[] = [];
  let pictures = 0;
  for (let tenth = 0; tenth < 10; tenth++) {
    // Flat out, pictures give way; the slower stretch keeps the painter in the measurement.
    for (const tally of [await rig.crowd.flatOut(9500), await rig.crowd.paced(100, 5)]) pictures += tally.pictures;
    samples.push((await rig.usage()).megabytes.toFixed(0));
  }
  console.log(`MB after each 10,000 interactions: ${samples.join(', ')}`);
  console.log(
    `Peak ${(await rig.usage()).peakMegabytes.toFixed(0)} MB, with ${pictures} pictures sent (target: flat, under 300)`,
  );
  await rig.close();
}

function acknowledged({ latencies }: Tally): number {
  return latencies.filter(Number.isFinite).length;
}

function latency(values: number[]): string {
  return `median ${percentile(values, 0.5).toFixed(1)} ms, p99 ${percentile(values, 0.99).toFixed(1)} ms`;
}
