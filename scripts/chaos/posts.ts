import { buttonsOf, type Message } from '../../src/playground/stand-in/stand-in.js';
import { buttonFor, DETAILS } from '../buttons.js';
import { MODE_CHAOS } from './modes.js';

/** Everything that the bot has posted unasked, in a whole run. */
export class Posts {
  readonly #seen = new Set<string>();
  readonly #faults: string[] = [];

  /** Returns whether the message is such a post. */
  note(message: Message): boolean {
    // A bare line is the ping that goes with somebody's click.
    if (message.interaction_metadata || message.embeds.length + buttonsOf(message).length === 0) return false;
    const subject = subjectOf(message);
    if (this.#seen.has(subject)) this.#faults.push(`Posted twice: ${subject}`);
    this.#seen.add(subject);
    return true;
  }

  takeFaults(): string[] {
    return this.#faults.splice(0);
  }
}

/** What a reader would say that a post is about. */
function subjectOf(post: Message): string {
  const battle = buttonFor(post, DETAILS)?.custom_id?.split(':')[1];
  if (battle) return `the battle ${battle}`;
  const [subject] = MODE_CHAOS.flatMap((mode) => mode.subjectOf?.(post) ?? []);
  return subject ?? JSON.stringify([post.channel_id, post.content, post.embeds, post.components]);
}
