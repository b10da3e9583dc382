export type DuelReason =
  | { code: 'duel-not-yours' | 'duel-waiting' | 'duel-untold'; who: string }
  | 'duel-open-waiting'
  | 'duel-options'
  | 'duel-sealed'
  | 'duel-played'
  | 'duel-taken'
  | 'duel-not-your-challenge';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    duel: DuelReason;
  }
}
