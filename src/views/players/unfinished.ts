import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../i18n/translator.js';
import type { Game } from '../../model/game.js';
import { controlId } from '../controls.js';
import { button, type Button, buttonRows, type View } from '../view.js';
import { nameOf } from './resume.js';

/** Something unfinished stands in the way of what was asked for, so the player chooses between the two. */
export function unfinishedView(t: Translator, explanation: string, resumeId: string, other: Button): View {
  return {
    content: explanation,
    rows: buttonRows(button(t('unfinished-button-resume'), resumeId, ButtonStyle.Primary), other),
  };
}

export function unfinishedBattleView(t: Translator, game: Game, insteadId: string): View {
  return unfinishedView(
    t,
    t('unfinished-battle', { battle: nameOf(t, game) }),
    controlId('resume', game.id),
    button(t('unfinished-button-instead'), insteadId, ButtonStyle.Danger),
  );
}
