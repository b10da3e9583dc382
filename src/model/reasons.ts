import type { Choice } from '../engine/turn.js';
import type { MessageAddress } from './message-address.js';
import type { Ban } from './moderation.js';

/** Each mode adds its own in `model/reasons.ts`: a code, or a code with the values that its `refusal-<code>` takes. */
export interface ModeReasons {}

type ModeReason = ModeReasons[keyof ModeReasons];

/** Why an action changed nothing. `views/reasons.ts` puts each into words. */
export type Reason =
  | { code: 'unknown-name' | 'ambiguous-name'; text: string; suggestions: string[] }
  | { code: 'team-size'; limit: number }
  | { code: 'team-name' | 'teams-full'; limit: number }
  | { code: 'no-team-to-save'; ranked: boolean }
  | { code: 'unknown-team'; names: string[] }
  | { code: 'off-roster' | 'ranked-repeat' | 'team-off-roster'; name: string }
  | { code: 'team-outdated'; ranked: boolean; lost: string[] }
  | { code: 'illegal-line'; size: number; budget: number }
  | { code: 'over-budget'; price: number; budget: number }
  | { code: 'busy'; who: string | undefined; message: MessageAddress | undefined }
  | { code: 'too-many-challenges'; who: string | undefined }
  | { code: 'already-chosen'; choice: Choice }
  | { code: 'unknown-season' | 'unknown-date' | 'unknown-time-zone'; example: string }
  | { code: 'add-the-bot'; link: string }
  | { code: 'wrong-channel'; channels: string[] }
  | { code: 'banned'; ban: Ban }
  | { code: 'not-banned' | 'not-listed' | 'not-blocked'; who: string }
  | { code: 'unavailable' | 'you-blocked' | 'their-account-too-new'; who: string }
  | { code: 'lately-declined'; who: string; until: number }
  | { code: 'too-many-unaccepted'; who: string; limit: number; until: number }
  | { code: 'puzzle-still-open'; until: number }
  | { code: 'shared-enough'; limit: number }
  | { code: 'blocks-full'; limit: number }
  | { code: 'account-too-new'; days: number; oldEnoughAt: number }
  | { code: 'not-your-pick'; who: string }
  | Exclude<ModeReason, string>
  | { code: PlainReason };

export type PlainReason =
  | Extract<ModeReason, string>
  | 'challenge-self'
  | 'challenge-bot'
  | 'trainer-bot'
  | 'ranked-instant'
  | 'criterion-needs-optimise'
  | 'opponent-needs-draft'
  | 'random-with-names'
  | 'server-only'
  | 'needs-bot'
  | 'needs-company'
  | 'forced-private'
  | 'needs-manage-server'
  | 'needs-moderate-members'
  | 'already-reset'
  | 'reset-lapsed'
  | 'block-self'
  | 'bots-never-play'
  | 'game-gone'
  | 'no-deal'
  | 'no-pool'
  | 'spectator'
  | 'stale'
  | 'game-over'
  | 'already-auto'
  | 'already-skipping'
  | 'no-skip'
  | 'back-in-control'
  | 'rematch-played'
  | 'still-playing'
  | 'opponent-gone'
  | 'rematch-pending'
  | 'rematch-elsewhere'
  | 'nothing-to-resume'
  | 'resumed'
  | 'no-advice-now'
  | 'no-seasons'
  | 'already-shared'
  | 'editor-outdated'
  | 'team-repriced'
  | 'no-saved-teams'
  | 'not-your-case'
  | 'no-shiny'
  | 'already-shiny'
  | 'all-shiny'
  | 'shiny-species-gone'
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
