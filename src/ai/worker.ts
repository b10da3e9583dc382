import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { BACKGROUND_JOBS, JOBS, type JobName } from './jobs.js';
import { type Thought, think } from './think.js';

export interface Finished<R> {
  result: R;
  /** What it cost, in slices of about a millisecond. */
  slices: number;
}

function* counted<R>(thought: Thought<R>): Thought<Finished<R>> {
  for (let slices = 1; ; slices++) {
    const step = thought.next();
    if (step.done) return { result: step.value, slices };
    yield;
  }
}

const calls = {
  run(name: JobName, values: unknown[], owner: string): Promise<Finished<unknown>> {
    const thought = (JOBS[name] as (...values: unknown[]) => Thought<unknown>)(...values);
    return think(counted(thought), BACKGROUND_JOBS.includes(name) ? { background: true } : { owner });
  },
};

export type WorkerCalls = typeof calls;

createBirpc(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
});
