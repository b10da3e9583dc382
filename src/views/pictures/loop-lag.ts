const BEAT_MS = 20;
const BEATS_AFTER_LAST_READING = 50;

/**
 * Gives a gauge of how many milliseconds late the event loop has been running. It is smoothed, so that one slow
 * moment counts for less than a backlog, and it stops measuring when nobody reads it.
 */
export function createLagGauge(): () => number {
  let lag = 0;
  let due: number | undefined;
  let beatsLeft = 0;

  const read = () => (due === undefined ? 0 : 0.7 * lag + 0.3 * Math.max(0, performance.now() - due));

  function beat() {
    lag = read();
    due = undefined;
    if (beatsLeft-- === 0) return;
    due = performance.now() + BEAT_MS;
    setTimeout(beat, BEAT_MS).unref();
  }

  return () => {
    beatsLeft = BEATS_AFTER_LAST_READING;
    if (due === undefined) beat();
    return read();
  };
}
