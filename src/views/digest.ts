import type { Button } from './view.js';

/** What one feature says in a server's daily post. The whole post must fit a phone, and spoil nothing. */
export interface DigestEntry {
  /** Leads the post: the winners of a week or a season that has ended since the last one. */
  headline?: string;
  /** A line or two. Leave it out when there is nothing to tell. */
  text?: string;
  /** Anyone may press it, on any later day. Its control must answer with a new message, never `here`. */
  button?: Button;
}
