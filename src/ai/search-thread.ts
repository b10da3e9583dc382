import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import type { JobName, JobResult, Jobs } from './jobs.js';
import type { Finished, WorkerCalls } from './worker.js';

// A thread runs only built code, and this file may be run from its source or from a bundle.
const ENTRY = join(PACKAGE_ROOT, 'dist/bot/ai/worker.js');

interface Thread {
  worker: Worker;
  calls: BirpcReturn<WorkerCalls>;
  running: number;
}

let current: Thread | undefined;

/** Runs a search on a thread of its own, which takes turns between owners. */
export async function runOnThread<N extends JobName>(
  name: N,
  values: Parameters<Jobs[N]>,
  owner: string,
): Promise<Finished<JobResult<N>>> {
  const thread = (current ??= startThread());
  if (thread.running++ === 0) thread.worker.ref();
  try {
    return (await thread.calls.run(name, values, owner)) as Finished<JobResult<N>>;
  } finally {
    // An idle thread must not keep the process alive.
    if (--thread.running === 0) thread.worker.unref();
  }
}

function startThread(): Thread {
  const worker = new Worker(ENTRY, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } });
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
  return { worker, calls, running: 0 };
}
