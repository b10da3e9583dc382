export type PracticeReason =
  { code: 'rival-has-no-team' | 'rival-team-outdated'; who: string } | 'rival-bot' | 'rival-gone' | 'rival-with-dealt';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    practice: PracticeReason;
  }
}
