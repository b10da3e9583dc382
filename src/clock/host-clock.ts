/** Discord drops an interaction that is not answered in this time, so any longer absence can cost a click. */
export const LONGEST_BLIP_MS = 3_000;

/**
 * Returns a function, to be called every second, that says how much time the host has just lost, if any: frozen,
 * suspended, or with its clock stepped. A step back loses no time, and counts as 0.
 */
export function watchHostClock(): () => number | undefined {
  let [wall, steady] = [Date.now(), performance.now()];
  return () => {
    const [byWall, bySteady] = [Date.now() - wall, performance.now() - steady];
    wall += byWall;
    steady += bySteady;
    // The steady clock runs on through SIGSTOP, but may stand still while a machine is suspended.
    const isAmiss = bySteady > LONGEST_BLIP_MS || Math.abs(byWall - bySteady) > LONGEST_BLIP_MS;
    return isAmiss ? Math.max(0, byWall) : undefined;
  };
}
