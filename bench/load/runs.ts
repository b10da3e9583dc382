import { acknowledged, type Crowd, percentile, type Tally } from './crowd.js';
import { fullMix } from './full-mix.js';
import { type Rig, startRig } from './rig.js';

const WARM_UP = 8000;
const PER_SECOND = 200;

export async function benchPictures(): Promise<void> {
  const rig = await startRig({ mix: fullMix, pictures: true });
  await rig.crowd.flatOut(WARM_UP);
  const tally = await rig.crowd.paced(PER_SECOND, 15);
  const answered = `${acknowledged(tally)} of ${tally.latencies.length} acknowledged, ${tally.pictures} with a picture`;
  console.log(`${PER_SECOND} a second: ${answered}, ${latency(tally.latencies)}`);
  await rig.close();
}

export async function benchScale(): Promise<void> {
  const sizes: { storedTrainers: number; rig: Rig; latencies: number[]; cpuMs: number }[] = [];
  // The day's one backup would fall within these few seconds.
  for (const storedTrainers of [10_000, 100_000])
    sizes.push({ storedTrainers, rig: await startRig({ storedTrainers, backups: false }), latencies: [], cpuMs: 0 });
  for (const { rig } of sizes) await rig.crowd.flatOut(WARM_UP);
  for (let round = 0; round < 4; round++) {
    for (const size of sizes) {
      const before = await size.rig.usage();
      size.latencies.push(...(await size.rig.crowd.paced(PER_SECOND, 3)).latencies);
      size.cpuMs += (await size.rig.usage()).cpuMs - before.cpuMs;
    }
  }
  for (const { storedTrainers, rig, latencies, cpuMs } of sizes) {
    console.log(
      `${storedTrainers} trainers: ${(cpuMs / latencies.length).toFixed(2)} ms of CPU, ${latency(latencies)}`,
    );
    await rig.close();
  }
  const [few, many] = [sizes[0]!, sizes[1]!];
  const slower = percentile(many.latencies, 0.5) / percentile(few.latencies, 0.5);
  console.log(`${(many.cpuMs / few.cpuMs).toFixed(2)} times the CPU, ${slower.toFixed(2)} times the median`);
}

export function benchMemory(): Promise<void> {
  return watchMemory('10,000 interactions', (crowd) => crowd.flatOut(10_000));
}

export function benchSteady(): Promise<void> {
  return watchMemory('minute', (crowd) => crowd.paced(50, 60));
}

/** Plays the full mix with pictures for ten stretches, and reads the memory after each. */
async function watchMemory(stretch: string, play: (crowd: Crowd) => Promise<Tally>): Promise<void> {
  const rig = await startRig({ mix: fullMix, pictures: true });
  const samples: string[] = [];
  let pictures = 0;
  for (let tenth = 0; tenth < 10; tenth++) {
    pictures += (await play(rig.crowd)).pictures;
    samples.push((await rig.usage()).megabytes.toFixed(0));
  }
  console.log(`MB after each ${stretch}: ${samples.join(', ')}`);
  console.log(`Peak ${(await rig.usage()).peakMegabytes.toFixed(0)} MB, with ${pictures} pictures sent`);
  await rig.close();
}

function latency(values: number[]): string {
  return `median ${percentile(values, 0.5).toFixed(1)} ms, p99 ${percentile(values, 0.99).toFixed(1)} ms`;
}
