import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

// V8 sizes its heap by the machine, which on a roomy one doubles the bot's memory for little gain. A panel starts the
// bot with no flags, and by then `--max-semi-space-size` is too late, so the rate of growth is steered instead.

/** Both halves together, which double from 8 MB to 16 and then stop. Any smaller, and collecting costs far more CPU. */
const YOUNG_BYTES = 12_000_000;

let growthFactor: number | undefined;

function growYoungBy(factor: number): void {
  if (factor !== growthFactor) setFlagsFromString(`--semi-space-growth-factor=${(growthFactor = factor)}`);
}

/** Call before loading the bot, whose code V8 would take for a sign of heavy load. */
export function holdHeap(): void {
  setFlagsFromString('--heap-growing-percent=60');
  growYoungBy(1);
}

export function letHeapGrowWithLoad(): void {
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    growYoungBy(young && young.space_size < YOUNG_BYTES ? 2 : 1);
  }).observe({ type: 'gc' });
}
