export type RetryReason = 'never-retried';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    retry: RetryReason;
  }
}
