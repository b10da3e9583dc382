import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Pack } from '../engine/rules.js';
import { type JobName, JOBS } from './jobs.js';
import { type Computation, runInSlices } from './scheduler.js';

export interface Finished<R> {
  result: R;
  /** What its owner is charged, in slices of about a millisecond. */
  slices: number;
}

function* counted<R>(computation: Computation<R>): Computation<Finished<R>> {
  for (let slices = 1; ; slices++) {
    const step = computation.next();
    if (step.done) return { result: step.value, slices };
    yield;
  }
}

type JobTable = Record<string, (...values: never[]) => Computation<unknown>>;

/** What a mode's `ai/jobs.ts` exports. */
interface JobModule {
  JOBS?: JobTable;
  /** Long jobs whose result everyone shares. They give way to players' searches, and are charged to nobody. */
  BACKGROUND_JOBS?: JobTable;
}

/** Stands for the pack that a job takes as its first value. The pack itself is left out once the thread has it. */
export interface PackTicket {
  id: number;
  pack?: Pack;
}

const packs = new Map<number, Pack>();

const calls = {
  async run(name: JobName, rest: unknown[], owner: string, ticket?: PackTicket): Promise<Finished<unknown>> {
    if (ticket?.pack) packs.set(ticket.id, ticket.pack);
    const values = (ticket ? [packs.get(ticket.id), ...rest] : rest) as never[];
    const module: JobModule = name in JOBS ? { JOBS } : await import(`../modes/${name.split('/')[0]}/ai/jobs.js`);
    const job = module.JOBS?.[name];
    if (job) return runInSlices(counted(job(...values)), { owner });
    const computation = module.BACKGROUND_JOBS![name]!(...values);
    return { result: await runInSlices(computation, { background: true }), slices: 0 };
  },
};

export type WorkerCalls = typeof calls;

createBirpc(calls, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
});
