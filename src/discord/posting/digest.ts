import type { Action } from '../../game/core/action.js';
import type { Translator } from '../../i18n/translator.js';
import type { DigestEntry } from '../../views/digest.js';

/** A feature's part in the daily post. */
export interface DigestPart {
  /** Lower comes first. */
  order: number;
  /** Runs first, in a commit of its own, for what time alone changes. After an outage, its timer may come later. */
  catchUp?: (action: Action, serverId: string) => Promise<unknown>;
  /** `since` is when the server last had a post. No click is behind the action, and it should lock nothing. */
  read(action: Action, serverId: string, since: number): Promise<(t: Translator) => DigestEntry>;
}
