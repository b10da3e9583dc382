// Loaded into the bot's process before the bot, so that the chaos run can move its clocks. `Clock` is the other end.

/** How far to move each clock, in milliseconds. */
export interface Shift {
  wall: number;
  steady: number;
}

interface Timer {
  ring: () => void;
  /** By the moved steady clock. */
  dueAt: number;
  /** By the true one. */
  setAt: number;
}

/** A timeout this young guards work that is under way, which skipped time gives no chance to finish. */
const YOUNG_MS = 500;
const SWEEP_EVERY_MS = 100;

const real = { Date: Date.now, steady: performance.now.bind(performance), setTimeout, setInterval, clearTimeout };
const ahead: Shift = { wall: Number(process.env.CLOCK_AHEAD_MS), steady: 0 };
const timers = new Map<NodeJS.Timeout, Timer>();

function start(callback: () => void, ms: number, repeats: boolean): NodeJS.Timeout {
  const ring = (): void => {
    if (repeats) timer.dueAt = performance.now() + ms;
    else stop(handle);
    callback();
  };
  const timer = { ring, dueAt: performance.now() + ms, setAt: repeats ? -Infinity : real.steady() };
  const handle = (repeats ? real.setInterval : real.setTimeout)(ring, ms);
  timers.set(handle, timer);
  return handle;
}

function stop(handle: NodeJS.Timeout): void {
  timers.delete(handle);
  real.clearTimeout(handle);
}

/** Node's own timers know nothing of skipped time. */
function ringOverdue(): void {
  if (ahead.steady === 0) return;
  for (const { ring, dueAt, setAt } of timers.values())
    if (dueAt <= performance.now() && real.steady() - setAt > YOUNG_MS) ring();
}

// Worker threads load this file too, and have no channel.
if (process.send) {
  const starter =
    (repeats: boolean) =>
    (callback: (...values: unknown[]) => void, ms = 0, ...values: unknown[]) =>
      start(() => callback(...values), ms, repeats);
  Date.now = () => real.Date() + ahead.wall;
  performance.now = () => real.steady() + ahead.steady;
  Object.assign(globalThis, {
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: stop,
    clearInterval: stop,
  });
  real.setInterval(ringOverdue, SWEEP_EVERY_MS).unref();
  process.on('message', ({ wall, steady }: Shift) => {
    const was = Date.now();
    ahead.wall += wall;
    ahead.steady += steady;
    ringOverdue();
    setImmediate(() => process.send!(was));
  });
  process.channel!.unref();
}
