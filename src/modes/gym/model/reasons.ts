export type GymReason = 'gym-tried' | 'gym-changed' | 'gym-not-yours' | 'gym-outdated';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    gym: GymReason;
  }
}
