export type HomeReason =
  'home-cannot-post' | 'home-private-thread' | 'home-off' | { code: 'pings-full'; limit: number };

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    home: HomeReason;
  }
}
