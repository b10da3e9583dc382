import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Locale } from 'discord.js';
import { z } from 'zod';
import type { Message } from './stand-in/message.js';
import { messageBody } from './stand-in/message-rules.js';
import { id } from './stand-in/text-rules.js';

const FORMAT = 1;
const SAVE_AFTER_MS = 1000;

const message = z.looseObject({ id, channel_id: id, attachments: z.array(z.looseObject({ id, url: z.url() })) });
const resident = z.object({ id, name: z.string(), roleIds: z.array(id), hasApp: z.boolean() });
export type Resident = z.infer<typeof resident>;
const chat = z.object({
  format: z.literal(FORMAT),
  messages: z.array(
    z.custom<Message>((each) => message.safeParse(each).success && messageBody.safeParse(each).success),
  ),
  residents: z.array(resident).min(1).optional(),
  skippedMs: z.number().min(0).default(0),
  /** Base64, by attachment id. */
  files: z.record(id, z.string()),
  locales: z.record(
    id,
    z.enum(Locale).transform((locale) => `${locale}` as const),
  ),
});
export type Chat = Omit<z.infer<typeof chat>, 'format'>;

/** The playground's members, clock and latest messages, kept in a file so that its games can be played on after a restart. */
export class SavedChat {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly file: string,
    private readonly current: () => Chat,
  ) {}

  /** The games are in the database, so a chat that cannot be read is no reason not to start. */
  read(): Chat | undefined {
    try {
      return existsSync(this.file) ? chat.parse(JSON.parse(readFileSync(this.file, 'utf8'))) : undefined;
    } catch {
      console.error(
        `${this.file} cannot be read, so the chat, its members and its clock start afresh. Use /battle resume to reach a live game.`,
      );
      return undefined;
    }
  }

  noteChange(): void {
    this.timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  flush(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      writeFileSync(`${this.file}.partial`, JSON.stringify({ format: FORMAT, ...this.current() }));
      renameSync(`${this.file}.partial`, this.file);
    } catch (error) {
      console.error(`The chat could not be saved to ${this.file} (${(error as NodeJS.ErrnoException).code}).`);
    }
  }
}
