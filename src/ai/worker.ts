import { parentPort } from 'node:worker_threads';
import { JOBS, type JobReport, type JobRequest } from './jobs.js';
import { type Thought, think } from './think.js';

const report = (outcome: JobReport): void => parentPort?.postMessage(outcome);

async function work({ name, values }: JobRequest): Promise<unknown> {
  return think((JOBS[name] as (...values: unknown[]) => Thought<unknown>)(...values));
}

parentPort?.on('message', (request: JobRequest) => {
  work(request).then(
    (result) => report({ id: request.id, result }),
    (error: unknown) => report({ id: request.id, error }),
  );
});
