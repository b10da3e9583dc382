import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Pack } from '../engine/rules.js';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import type { JobName, JobResult, Jobs } from './jobs.js';
import type { Finished, WorkerCalls } from './worker.js';

// A thread runs only built code, and this file may be run from its source or from a bundle.
const ENTRY = join(PACKAGE_ROOT, 'dist/bot/ai/worker.js');

interface Thread {
  worker: Worker;
  calls: BirpcReturn<WorkerCalls>;
  running: number;
  /** The packs that it is known to hold. */
  packs: WeakSet<Pack>;
}

let current: Thread | undefined;
const packIds = new WeakMap<Pack, number>();
let packsSeen = 0;

/** Runs a search on a thread of its own, which takes turns between owners. */
export async function runOnThread<N extends JobName>(
  name: N,
  values: Parameters<Jobs[N]>,
  owner: string,
): Promise<Finished<JobResult<N>>> {
  const thread = (current ??= startThread());
  if (thread.running++ === 0) thread.worker.ref();
  try {
    return (await send(thread, name, values, owner)) as Finished<JobResult<N>>;
  } finally {
    // An idle thread must not keep the process alive.
    if (--thread.running === 0) thread.worker.unref();
  }
}

/** A pack never changes, and copying it costs more than many a search, so a thread keeps each one that it is sent. */
async function send(thread: Thread, name: JobName, values: unknown[], owner: string): Promise<Finished<unknown>> {
  const [pack, ...rest] = values;
  if (!isPack(pack)) return thread.calls.run(name, values, owner);
  const id = packIds.get(pack) ?? packsSeen++;
  packIds.set(pack, id);
  const finished = await thread.calls.run(name, rest, owner, thread.packs.has(pack) ? { id } : { id, pack });
  thread.packs.add(pack);
  return finished;
}

function isPack(value: unknown): value is Pack {
  return typeof value === 'object' && value !== null && 'species' in value && 'chart' in value;
}

function startThread(): Thread {
  const worker = new Worker(ENTRY, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 2 } });
  const calls = createBirpc<WorkerCalls>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => void worker.on('message', listener),
      timeout: -1,
    },
  );
  // Its jobs fail, and the next one starts a new thread.
  worker.on('error', (error: Error) => {
    current = undefined;
    calls.$close(error);
  });
  return { worker, calls, running: 0, packs: new WeakSet() };
}
