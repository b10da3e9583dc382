import { isDeepStrictEqual } from 'node:util';
import type { JobName, JobResult, Jobs } from '../../ai/jobs.js';

/** Runs a job on the search thread. Only a `SlowTask` is ever handed one. */
export type Search = <N extends JobName>(name: N, ...values: Parameters<Jobs[N]>) => Promise<JobResult<N>>;

/** Work that takes several searches. It is a top-level function of its values alone, and leaves them unchanged. */
export type SlowTask<A extends unknown[], R> = (search: Search, ...values: A) => Promise<R>;

/**
 * How an operation gets a slow answer. Neither call can be awaited, so no search can hold a lock: the first time that
 * a question is asked, the transaction is dropped, the answer is worked out, and the operation runs again from its
 * start. If the game has moved on meanwhile, the operation finds that as it would any other stale click. Nothing is
 * written until every answer is in, so a crash leaves nothing half done.
 */
export interface Searches {
  search: <N extends JobName>(name: N, ...values: Parameters<Jobs[N]>) => JobResult<N>;
  offload: <A extends unknown[], R>(task: SlowTask<A, R>, ...values: A) => R;
}

/** Far more than any operation needs. It stops one whose question differs at every run, as the time does. */
const MOST_QUESTIONS = 100;

class Unanswered {
  constructor(
    readonly task: SlowTask<never, unknown>,
    readonly values: unknown[],
  ) {}
}

function oneSearch<N extends JobName>(search: Search, name: N, ...values: Parameters<Jobs[N]>): Promise<JobResult<N>> {
  return search(name, ...values);
}

/** Runs `attempt` until it asks no new question, answering each between two runs. */
export async function withSearches<R>(search: Search, attempt: (searches: Searches) => Promise<R>): Promise<R> {
  const answers: { question: Unanswered; answer: unknown }[] = [];
  function offload<A extends unknown[], T>(task: SlowTask<A, T>, ...values: A): T {
    const known = answers.find(({ question }) => question.task === task && isDeepStrictEqual(question.values, values));
    if (!known) throw new Unanswered(task, values);
    // A copy, since the operation may change the answer and then be run again.
    return structuredClone(known.answer) as T;
  }
  const searches: Searches = { offload, search: (name, ...values) => offload(oneSearch<typeof name>, name, ...values) };

  while (answers.length <= MOST_QUESTIONS) {
    try {
      return await attempt(searches);
    } catch (question) {
      if (!(question instanceof Unanswered)) throw question;
      answers.push({ question, answer: await question.task(search, ...(question.values as never)) });
    }
  }
  throw new Error('An operation kept asking for new searches.');
}
