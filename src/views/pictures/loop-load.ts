const WINDOW_MS = 500;

/** Gives a gauge of the share of its time that the event loop has lately spent working, from 0 to 1. */
export function createLoadGauge(): () => number {
  let load = 0;
  let since: ReturnType<typeof performance.eventLoopUtilization> | undefined;
  return () => {
    const now = performance.eventLoopUtilization();
    since ??= now;
    const [active, idle] = [now.active - since.active, now.idle - since.idle];
    if (active + idle >= WINDOW_MS) [load, since] = [active / (active + idle), now];
    return load;
  };
}
