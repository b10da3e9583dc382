export type ExpeditionReason =
  'no-expedition' | 'expedition-is-secret' | 'expedition-gone' | 'expedition-moved-on' | 'expedition-not-latest';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    expedition: ExpeditionReason;
  }
}
