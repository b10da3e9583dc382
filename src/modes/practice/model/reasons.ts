export type PracticeReason = { code: 'rival-has-no-team'; who: string } | 'rival-bot' | 'rival-with-dealt';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    practice: PracticeReason;
  }
}
