import { ButtonStyle } from 'discord.js';
import { ATTACK, patternChoice, SPECIAL } from '../../../engine/turn.js';
import { type BattleOf, currentTurn } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { choiceName, formatName } from '../../../views/terms.js';
import { dotted, lines, paragraph, small } from '../../../views/text.js';
import { button } from '../../../views/view.js';
import { dailyBoard } from './board.js';
import { todayButton } from './earlier.js';
import { solvedEnding, starRow } from './solve.js';

export const dailyBattle: ModeView<BattleOf<'daily'>> = {
  board: dailyBoard,
  title: (t, { purpose, setup }) => dotted(t('daily-title', { date: t.date(purpose.date) }), formatName(t, setup)),
  showsLines: true,

  brief(t, game) {
    const pattern = patternOf(game);
    const moves = pattern.split('').map((letter) => choiceName(t, letter));
    const habit = pattern.includes(SPECIAL)
      ? t('daily-pattern', { moves: t.list(moves, 'commas') })
      : t('daily-always-attacks');
    if (currentTurn(game) > 1) return small(habit);
    return lines(
      `${starRow(game.purpose.stars)} ${t('daily-goal')}`,
      small(paragraph(habit, t(game.purpose.earlier ? 'daily-earlier' : 'daily-no-clock'))),
    );
  },

  foeChoice: (game) => patternChoice(patternOf(game), currentTurn(game) - 1),

  buttons: (t, game) => (currentTurn(game) > 1 ? [button(t('daily-button-restart'), restartId(game))] : []),

  ending(t, game, { winner }) {
    const { solve, earlier } = game.purpose;
    if (solve) return solvedEnding(t, solve);
    if (winner !== 0) {
      return {
        text: t('daily-lost'),
        buttons: [button(t('daily-button-again'), restartId(game), ButtonStyle.Primary)],
      };
    }
    return {
      text: t(earlier ? 'daily-earlier-solved' : 'daily-not-counted'),
      buttons: [todayButton(t, ButtonStyle.Primary)],
    };
  },
};

function restartId({ purpose: { date } }: BattleOf<'daily'>): string {
  return controlId('puzzle-of', date, true);
}

function patternOf({ seats: [, { ai }] }: BattleOf<'daily'>): string {
  return ai?.kind === 'pattern' ? ai.letters : ATTACK;
}
