export type ChallengeReason =
  | { code: 'their-team-outdated'; who: string }
  | { code: 'only-opponent-answers'; who: string }
  | 'challenge-gone'
  | 'challenge-expired'
  | 'challenge-started'
  | 'challenge-taken'
  | 'challenge-elsewhere'
  | 'own-challenge'
  | 'only-challenger-cancels';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    challenge: ChallengeReason;
  }
}
