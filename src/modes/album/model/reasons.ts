export type AlbumReason =
  'not-your-catch' | 'already-caught' | 'catch-species-gone' | { code: 'no-catches-left'; limit: number };

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    album: AlbumReason;
  }
}
