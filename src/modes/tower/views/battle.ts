import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import type { BattleOf } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { enemyName } from '../../../views/seats.js';
import { dotted, lines, paragraph, small } from '../../../views/text.js';
import { button, COLOURS } from '../../../views/view.js';
import { reachedTop, type TowerScore } from '../model/purpose.js';
import { towerBoard } from './board.js';
import { givingUpCost, livesOf, whatFollows } from './progress.js';
import { summit } from './summit.js';

export const towerBattle: ModeView<BattleOf<'tower'>> = {
  board: towerBoard,
  title: (t, { purpose: { floor, number } }) => t('tower-battle-title', { floor, number }),
  colour: COLOURS.tower,
  backdrop: () => 'tower',
  brief: (t, { purpose }) => scoreLines(t, purpose),
  forfeitCost: (t, { purpose }) =>
    purpose.lives > 1
      ? t('tower-forfeit-cost')
      : paragraph(t('tower-forfeit-last-life', { floor: purpose.floor }), givingUpCost(t, purpose)),

  ending(t, { purpose, seats, instant, setup }) {
    const { text, label } = whatFollows(t, purpose.floor, purpose);
    const over = purpose.lives === 0 || purpose.enemyLives.every((left) => left === 0);
    const climb = (isInstant: boolean): string =>
      controlId('climb', seats[0].userId ?? '0', purpose.runId, purpose.number, over, isInstant);
    const byTurns = instant ? [button(t('tower-button-by-turns'), climb(false))] : [];
    return {
      ...(reachedTop(purpose.floor, purpose)
        ? summit(t, setup.sides[0], setup.rules, purpose.ladderBattles)
        : { text: lines(text, scoreLines(t, purpose)) }),
      buttons: [button(label, climb(instant), ButtonStyle.Primary), ...byTurns],
    };
  },
};

function scoreLines(t: Translator, { lives, enemyLives, enemiesDefeated }: TowerScore): string {
  const enemies = enemyLives.map((left, index) =>
    left === 0 ? `~~${enemyName(t, index)}~~` : `${enemyName(t, index)} ${left}`,
  );
  return lines(
    paragraph(t('tower-your-lives', livesOf(lives)), t('tower-defeated', { count: enemiesDefeated })),
    small(t('tower-enemy-lives', { enemies: dotted(...enemies) })),
  );
}
