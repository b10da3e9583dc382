import { ButtonStyle } from 'discord.js';
import { ATTACK, patternChoice } from '../../../engine/turn.js';
import { type BattleOf, currentTurn } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { button } from '../../../views/view.js';
import { expeditionBoard } from './board.js';
import { COLOUR, hearts } from './parts.js';

export const expeditionBattle: ModeView<BattleOf<'expedition'>> = {
  board: expeditionBoard,
  title: (t, { purpose: { stage, stages, practice } }) => t('expedition-battle-title', { stage, stages, practice }),
  colour: COLOUR,
  forfeitCost: (t) => t('expedition-forfeit-cost'),

  prompt: (_t, { purpose }) => hearts(purpose.lives),

  foeChoice(game) {
    const { ai } = game.seats[1];
    return patternChoice(ai?.kind === 'pattern' ? ai.letters : ATTACK, currentTurn(game) - 1);
  },

  ending(t, { purpose: { runId, stage, stages, lives } }, { winner }) {
    const buttons = [button(t('expedition-button-continue'), controlId('expedition', runId), ButtonStyle.Primary)];
    if (winner === 0) return { text: t('expedition-stage-won', { cleared: stage, stages }), buttons };
    if (lives > 0) return { text: t('expedition-stage-lost', { lives }), buttons };
    return { text: t('expedition-last-life', { cleared: stage - 1, stages }), buttons };
  },
};
