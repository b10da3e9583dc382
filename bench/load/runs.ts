import { percentile, type Tally } from './crowd.js';
import { startRig } from './rig.js';

const WARM_UP = 5000;
const ROUNDS = 5;
const A_ROUND = 6000;
const PER_SECOND = 200;

/** The two bots take turns, so that whatever else the machine is doing weighs on both. */
export async function benchThroughput(): Promise<void> {
  const rigs = [await startRig({ bot: 'bare' }), await startRig({ bot: 'tallgrass' })];
  const rounds = rigs.map((): { rate: number; cpu: number }[] => []);
  for (const { crowd } of rigs) await crowd.flatOut(WARM_UP);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [which, rig] of rigs.entries()) {
      const before = await rig.usage();
      const tally = await rig.crowd.flatOut(A_ROUND);
      const cpu = ((await rig.usage()).cpuMs - before.cpuMs) / A_ROUND;
      rounds[which]!.push({ rate: acknowledged(tally) / tally.seconds, cpu });
    }
  }
  for (const [which, name] of ['Bare discord.js', 'Tallgrass'].entries()) {
    const [rate, cpu] = (['rate', 'cpu'] as const).map((key) =>
      percentile(
        rounds[which]!.map((round) => round[key]),
        0.5,
      ),
    );
    console.log(`${name}: ${rate!.toFixed(0)} interactions a second, ${cpu!.toFixed(2)} ms of CPU each`);
  }
  const shares = rounds[1]!.map(({ rate }, round) => (100 * rate) / rounds[0]![round]!.rate);
  console.log(
    `Share of the bare bot: ${percentile(shares, 0.5).toFixed(1)}% (rounds: ${shares.map((share) => share.toFixed(0)).join(', ')}; target 35%)`,
  );
  for (const rig of rigs) await rig.close();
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
