import { snowflake } from './ids.js';
import type { Message } from './message.js';
import { Refusal } from './refusal.js';

const OLD_AFTER_MS = 3_600_000;
const EDITS_PER_WINDOW = 3;

/** Discord caps the edits, in each channel, of messages over an hour old. The figures are reported, not published. */
export class OldEdits {
  private readonly editedAt = new Map<string, number[]>();
  private agedUpTo = 0n;

  constructor(
    private readonly windowMs: number,
    private readonly now: () => number,
  ) {}

  ageMessages(): void {
    this.agedUpTo = BigInt(snowflake());
  }

  admit({ id, channel_id, timestamp }: Message): void {
    const now = this.now();
    if (BigInt(id) > this.agedUpTo && now - Date.parse(timestamp) < OLD_AFTER_MS) return;
    const recent = (this.editedAt.get(channel_id) ?? []).filter((time) => time > now - this.windowMs);
    if (recent.length >= EDITS_PER_WINDOW) {
      throw new Refusal('tooManyOldEdits', undefined, recent[0]! + this.windowMs - now);
    }
    this.editedAt.set(channel_id, [...recent, now]);
  }
}
