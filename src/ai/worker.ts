import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { BACKGROUND_JOBS, type JobName, JOBS } from './jobs.js';
import { type Computation, runInSlices } from './scheduler.js';

export interface Finished<R> {
  result: R;
  /** What it cost, in slices of about a millisecond. */
  slices: number;
}

function* counted<R>(computation: Computation<R>): Computation<Finished<R>> {
  for (let slices = 1; ; slices++) {
    const step = computation.next();
    if (step.done) return { result: step.value, slices };
    yield;
  }
}

const calls = {
  run(name: JobName, values: unknown[], owner: string): Promise<Finished<unknown>> {
    const computation = (JOBS[name] as (...values: unknown[]) => Computation<unknown>)(...values);
    return runInSlices(counted(computation), BACKGROUND_JOBS.includes(name) ? { background: true } : { owner });
  },
};

export type WorkerCalls = typeof calls;

createBirpc(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
});
