export type DailyReason = 'puzzle-is-secret' | 'no-puzzle' | 'puzzle-in-future' | 'nothing-to-share';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    daily: DailyReason;
  }
}
