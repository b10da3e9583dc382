import type { Choice } from '../engine/turn.js';
import type { MessageAddress } from './game.js';
import type { Ban } from './moderation.js';

/** Why an action changed nothing. `views/reasons.ts` puts each into words. */
export type Reason =
  | { code: 'unknown-name' | 'ambiguous-name'; text: string; suggestions: string[] }
  | { code: 'team-size'; limit: number }
  | { code: 'team-name' | 'teams-full'; limit: number }
  | { code: 'no-team-to-save'; ranked: boolean }
  | { code: 'unknown-team'; names: string[] }
  | { code: 'ranked-repeat' | 'team-off-roster'; name: string }
  | { code: 'team-outdated'; ranked: boolean; lost: string[] }
  | { code: 'their-team-outdated'; who: string }
  | { code: 'over-budget'; price: number; budget: number }
  | { code: 'busy'; who: string | undefined; message: MessageAddress | undefined }
  | { code: 'too-many-challenges'; who: string | undefined }
  | { code: 'rival-has-no-team'; who: string }
  | { code: 'already-chosen'; choice: Choice }
  | { code: 'unknown-season' | 'unknown-date'; example: string }
  | { code: 'floor-locked'; highest: number }
  | { code: 'wrong-channel'; channels: string[] }
  | { code: 'banned'; ban: Ban }
  | { code: 'not-banned' | 'not-listed' | 'not-blocked'; who: string }
  | { code: 'unavailable' | 'you-blocked' | 'their-account-too-new'; who: string }
  | { code: 'lately-declined'; who: string; until: number }
  | { code: 'puzzle-still-open'; until: number }
  | { code: 'shared-enough'; limit: number }
  | { code: 'blocks-full'; limit: number }
  | { code: 'account-too-new'; days: number; oldEnoughAt: number }
  | { code: 'not-your-pick'; who: string }
  | { code: 'only-opponent-answers'; who: string }
  | { code: 'tournament-exists'; name: string }
  | { code: 'tournament-full'; limit: number }
  | { code: 'not-a-player'; who: string }
  | { code: PlainReason };

export type PlainReason =
  | 'challenge-self'
  | 'challenge-bot'
  | 'rival-bot'
  | 'trainer-bot'
  | 'ranked-instant'
  | 'criterion-needs-optimise'
  | 'opponent-needs-draft'
  | 'random-with-names'
  | 'server-only'
  | 'needs-manage-server'
  | 'needs-moderate-members'
  | 'already-reset'
  | 'reset-lapsed'
  | 'block-self'
  | 'bots-never-play'
  | 'game-gone'
  | 'challenge-gone'
  | 'challenge-expired'
  | 'challenge-started'
  | 'challenge-taken'
  | 'challenge-elsewhere'
  | 'own-challenge'
  | 'no-deal'
  | 'rival-with-dealt'
  | 'only-challenger-cancels'
  | 'spectator'
  | 'stale'
  | 'game-over'
  | 'already-auto'
  | 'back-in-control'
  | 'rematch-played'
  | 'still-playing'
  | 'opponent-gone'
  | 'rematch-pending'
  | 'rematch-elsewhere'
  | 'nothing-to-resume'
  | 'resumed'
  | 'no-run'
  | 'not-your-run'
  | 'run-moved-on'
  | 'no-advice-now'
  | 'puzzle-is-secret'
  | 'no-puzzle'
  | 'puzzle-in-future'
  | 'no-expedition'
  | 'expedition-is-secret'
  | 'expedition-gone'
  | 'expedition-moved-on'
  | 'expedition-not-latest'
  | 'no-seasons'
  | 'nothing-to-share'
  | 'already-shared'
  | 'editor-outdated'
  | 'team-repriced'
  | 'no-saved-teams'
  | 'not-your-case'
  | 'no-shiny'
  | 'already-shiny'
  | 'all-shiny'
  | 'shiny-species-gone'
  | 'needs-manage-events'
  | 'no-tournament'
  | 'tournament-over'
  | 'tournament-started'
  | 'tournament-unnamed'
  | 'tournament-no-deal'
  | 'weekly-needs-start'
  | 'too-few-entrants'
  | 'already-entered'
  | 'not-entered'
  | 'disqualified'
  | 'out-of-tournament'
  | 'has-bye'
  | 'round-played'
  | 'role-gone'
  | 'role-reserved'
  | 'role-above-organiser'
  | 'role-above-bot'
  | 'needs-manage-roles'
  | 'unknown-control'
  | 'too-fast'
  | 'searches-full'
  | 'restarting';

/** What went wrong on the bot's side, as far as a player needs to know. */
export type Fault = 'store' | 'damaged' | 'newer' | 'unknown';
