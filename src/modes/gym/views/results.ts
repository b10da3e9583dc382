import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import type { BattleGame } from '../../../model/game.js';
import { controlId } from '../../../views/controls.js';
import { gameView } from '../../../views/game.js';
import { button, buttonRows, type View } from '../../../views/view.js';

/** The public result, with a ping for the member who has lost the gym. */
export function resultPost(t: Translator, battle: BattleGame, ousted: string | undefined): View {
  const view = gameView(t, battle);
  if (ousted === undefined) return view;
  const gym = t('gym-name', { mode: battle.setup.mode });
  return { ...view, content: t('gym-lost', { mention: `<@${ousted}>`, gym }), ping: ousted };
}

/** What the picker becomes. */
export function foughtView(t: Translator, { setup: { mode }, result }: BattleGame): View {
  if (result?.winner !== 0) return { content: t('gym-not-won') };
  return {
    content: t('gym-won'),
    rows: buttonRows(button(t('gym-button-order'), controlId('gym', mode), ButtonStyle.Primary)),
  };
}
