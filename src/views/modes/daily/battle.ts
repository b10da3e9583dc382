import { ButtonStyle } from 'discord.js';
import { ATTACK, patternChoice, SPECIAL } from '../../../engine/turn.js';
import { type BattleOf, currentTurn } from '../../../model/battle.js';
import { controlId } from '../../controls.js';
import { choiceName, formatName } from '../../terms.js';
import { dotted, lines, paragraph, small } from '../../text.js';
import { button } from '../../view.js';
import type { ModeView } from '../mode-view.js';
import { solvedEnding, starRow } from './solve.js';

export const dailyBattle: ModeView<BattleOf<'daily'>> = {
  title: (t, { purpose, setup }) => dotted(t('daily-title', { date: t.date(purpose.date) }), formatName(t, setup)),
  showsLines: true,

  brief(t, game) {
    const pattern = patternOf(game);
    const moves = pattern.split('').map((letter) => choiceName(t, letter));
    const habit = pattern.includes(SPECIAL)
      ? t('daily-pattern', { moves: moves.join(', ') })
      : t('daily-always-attacks');
    if (currentTurn(game) > 1) return small(habit);
    return lines(`${starRow(game.purpose.stars)} ${t('daily-goal')}`, small(paragraph(habit, t('daily-no-clock'))));
  },

  foeChoice: (game) => patternChoice(patternOf(game), currentTurn(game) - 1),

  buttons: (t, game) => (currentTurn(game) > 1 ? [button(t('daily-button-restart'), controlId('puzzle'))] : []),

  ending(t, { purpose: { solve } }, { winner }) {
    if (solve) return solvedEnding(t, solve);
    const won = winner === 0;
    const label = t(won ? 'daily-button-today' : 'daily-button-again');
    return {
      text: t(won ? 'daily-not-counted' : 'daily-lost'),
      buttons: [button(label, controlId('puzzle'), ButtonStyle.Primary)],
    };
  },
};

function patternOf({ seats: [, { pilot }] }: BattleOf<'daily'>): string {
  return pilot?.kind === 'pattern' ? pilot.letters : ATTACK;
}
