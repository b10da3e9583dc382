/** A computation that yields after about every millisecond of work, so that it can be run a slice at a time. */
export type Thought<T> = Generator<void, T, void>;

/** The clock only decides when a slice runs, never what it finds. */
const MILLISECONDS_A_LOOP_TURN = 3;

/** Each runs one slice of a thought, and says whether there is more to do. */
const waiting: (() => boolean)[] = [];
let scheduled = false;

/** Runs a thought in turn with all the others, leaving the event loop free between slices. */
export function think<T>(thought: Thought<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.push(() => {
      try {
        const step = thought.next();
        if (step.done) resolve(step.value);
        return !step.done;
      } catch (error) {
        reject(error);
        return false;
      }
    });
    schedule();
  });
}

/** Runs a thought to its end at once. For tests, benchmarks and the command line. */
export function thinkNow<T>(thought: Thought<T>): T {
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}

function schedule(): void {
  if (scheduled || waiting.length === 0) return;
  scheduled = true;
  setImmediate(runSlices);
}

function runSlices(): void {
  const deadline = performance.now() + MILLISECONDS_A_LOOP_TURN;
  do {
    const runSlice = waiting.shift()!;
    if (runSlice()) waiting.push(runSlice);
  } while (waiting.length > 0 && performance.now() < deadline);
  scheduled = false;
  schedule();
}
