import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../i18n/translator.js';
import { button, type Button, buttonRows, type View } from '../view.js';

/** Something unfinished stands in the way of what was asked for, so the player chooses between the two. */
export function unfinishedView(t: Translator, explanation: string, resumeId: string, other: Button): View {
  return {
    content: explanation,
    rows: buttonRows(button(t('unfinished-button-resume'), resumeId, ButtonStyle.Primary), other),
  };
}
