export type TournamentReason =
  | { code: 'tournament-exists'; name: string }
  | { code: 'tournament-full'; limit: number }
  | { code: 'not-a-player'; who: string }
  | 'needs-manage-events'
  | 'no-tournament'
  | 'tournament-over'
  | 'tournament-started'
  | 'tournament-unnamed'
  | 'tournament-no-deal'
  | 'tournament-sealed-options'
  | 'weekly-needs-start'
  | 'too-few-entrants'
  | 'already-entered'
  | 'not-entered'
  | 'disqualified'
  | 'out-of-tournament'
  | 'has-bye'
  | 'already-sealed'
  | 'round-over'
  | 'round-played';

declare module '../../../model/reasons.js' {
  interface ModeReasons {
    tournament: TournamentReason;
  }
}
