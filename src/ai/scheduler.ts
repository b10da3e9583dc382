/** A computation that yields after about every millisecond of work, so that it can be run a slice at a time. */
export type Computation<T> = Generator<void, T, void>;

export interface Share {
  /** Computations with one owner run in order, and share one turn between them. */
  owner?: string;
  background?: boolean;
}

/** The clock only decides when a slice runs, never what it finds. */
const MILLISECONDS_A_LOOP_TURN = 3;
/** An owner who had nothing waiting runs this many slices ahead of those who did. Most searches need no more. */
const HEAD_START = 20;
/** Background work takes one turn in this many, so that it is hardly felt and yet never starves. */
const BACKGROUND_STRIDE = 20;

/** An owner's computations. The lane with the lowest `pass` runs next (stride scheduling). */
interface Lane {
  /** Each runs one slice of a computation, and says whether there is more to do. */
  computations: (() => boolean)[];
  pass: number;
  stride: number;
}

const lanes = new Map<string | symbol, Lane>();
let currentPass = 0;
let scheduled = false;

/** Runs a computation in turn with all the others, leaving the event loop free between slices. */
export function runInSlices<T>(computation: Computation<T>, share: Share = {}): Promise<T> {
  return new Promise((resolve, reject) => {
    laneOf(share).computations.push(() => {
      try {
        const step = computation.next();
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

/** Runs a computation to its end at once. For tests, benchmarks and the command line. */
export function runToEnd<T>(computation: Computation<T>): T {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
  }
}

function laneOf({ owner, background }: Share): Lane {
  const key = owner ?? Symbol();
  const lane =
    lanes.get(key) ??
    (background
      ? { computations: [], pass: currentPass, stride: BACKGROUND_STRIDE }
      : { computations: [], pass: currentPass - HEAD_START, stride: 1 });
  lanes.set(key, lane);
  return lane;
}

function schedule(): void {
  if (scheduled || lanes.size === 0) return;
  scheduled = true;
  setImmediate(runSlices);
}

function runSlices(): void {
  const deadline = performance.now() + MILLISECONDS_A_LOOP_TURN;
  // A finished computation's answer goes out only once the loop turns, so it ends the run.
  let unfinished = true;
  while (unfinished && performance.now() < deadline) unfinished = runNextSlice();
  scheduled = false;
  schedule();
}

function runNextSlice(): boolean {
  const [key, lane] = [...lanes].reduce((first, other) => (other[1].pass < first[1].pass ? other : first));
  currentPass = Math.max(currentPass, lane.pass);
  lane.pass += lane.stride;
  if (lane.computations[0]!()) return true;
  lane.computations.shift();
  if (lane.computations.length === 0) lanes.delete(key);
  return false;
}
