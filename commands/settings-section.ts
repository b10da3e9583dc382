import { setTimeout as sleep } from 'node:timers/promises';
import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord.js';
import type { Command } from '../src/discord/routing/command.js';
import type { Guard } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import type { Translator } from '../src/i18n/translator.js';
import { lines, small } from '../src/views/text.js';

const FOOTNOTE_PATIENCE_MS = 500;

/** A mode's own subcommand of `/settings`. Its row in `src/cli/modes.ts` gives it as `settings`. */
export interface SettingsSection extends Pick<Command, 'run' | 'controls' | 'composer'> {
  name: string;
  define(t: Translator, subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder;
  /** After the check for Manage Server. */
  guards: readonly Guard[];
  /** A line of small print for another command's private answer, to make the setting known. */
  footnote?(request: Request): Promise<((t: Translator) => string) | undefined>;
  /** Its part of `/settings show`. */
  field(request: Request): Promise<(t: Translator) => APIEmbedField>;
}

export function withFootnotes(command: Command, sections: readonly SettingsSection[]): Command {
  return {
    ...command,
    async run(request) {
      const answer = await command.run(request);
      if (answer.to !== 'private') return answer;
      const patience = sleep(FOOTNOTE_PATIENCE_MS, undefined, { ref: false });
      // The command has committed by now, and must be answered even if a footnote cannot be had.
      const notes = await Promise.all(
        sections.map((section) => Promise.race([section.footnote?.(request).catch(() => undefined), patience])),
      );
      if (!notes.some(Boolean)) return answer;
      return {
        ...answer,
        view(t) {
          const view = answer.view(t);
          return { ...view, content: lines(view.content || undefined, ...notes.map((note) => note && small(note(t)))) };
        },
      };
    },
  };
}
