const LONGEST_STEP_MS = 3_600_000;
/** An alarm that stays overdue must not hold the clock still. */
const SHORTEST_STEP_MS = 10_000;

/** Moves the clock that the bot was given on by `ms`, through `skip`. Only the playground and tests do. */
export type PassTime = (ms: number, skip: (ms: number) => void) => Promise<void>;

interface Schedule {
  isRunning(): boolean;
  untilNextAlarm(): number;
  /** Does all that is due by now, as a bot that was up throughout would have. */
  catchUp(): Promise<void>;
}

/** It stops at each alarm and each hour, since what one deadline starts may itself fall due before the end. */
export function passingTime(schedule: Schedule): PassTime {
  return async (ms, skip) => {
    await schedule.catchUp();
    for (let left = ms; left > 0 && schedule.isRunning(); ) {
      const step = Math.min(left, LONGEST_STEP_MS, Math.max(SHORTEST_STEP_MS, schedule.untilNextAlarm()));
      skip(step);
      left -= step;
      await schedule.catchUp();
    }
  };
}
