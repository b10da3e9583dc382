import { Worker } from 'node:worker_threads';
import type { JobReport, JobRequest, Jobs } from './jobs.js';
import type { Thought } from './think.js';

type ResultOf<N extends keyof Jobs> = ReturnType<Jobs[N]> extends Thought<infer R> ? R : never;

// Tests run this file from its source, and a thread can run only built code.
const ENTRY = new URL(import.meta.url.endsWith('.ts') ? '../../dist/src/ai/worker.js' : 'worker.js', import.meta.url);

const waiting = new Map<number, { resolve: (result: never) => void; reject: (error: unknown) => void }>();
let worker: Worker | undefined;
let jobsSent = 0;

/** Runs a search on a thread of its own, so that no player's answer waits behind it. */
export function search<N extends keyof Jobs>(name: N, ...values: Parameters<Jobs[N]>): Promise<ResultOf<N>> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    const id = jobsSent++;
    worker.postMessage({ id, name, values } satisfies JobRequest);
    worker.ref();
    waiting.set(id, { resolve, reject });
  });
}

function startWorker(): Worker {
  const started = new Worker(ENTRY, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } });
  started.on('message', (report: JobReport) => {
    const job = waiting.get(report.id);
    waiting.delete(report.id);
    // An idle thread must not keep the process alive.
    if (waiting.size === 0) started.unref();
    if ('error' in report) job?.reject(report.error);
    else job?.resolve(report.result as never);
  });
  // Its jobs fail, and the next one starts a new thread.
  started.on('error', (error) => {
    worker = undefined;
    for (const { reject } of waiting.values()) reject(error);
    waiting.clear();
  });
  return started;
}
