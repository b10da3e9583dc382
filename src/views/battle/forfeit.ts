import type { BattleGame } from '../../model/game.js';
import type { Purpose } from '../../model/modes/index.js';
import { controlId } from '../controls.js';
import { confirmation, type View } from '../view.js';

const FREE = 'Your record stays as it is.';
const COSTS: Record<Purpose['type'], string> = {
  challenge: 'It counts as a loss.',
  tower: 'It costs you a life.',
  practice: FREE,
  retry: FREE,
  daily: FREE,
};

export function forfeitView({ id, purpose }: BattleGame): View {
  const question = `Forfeit this battle? ${COSTS[purpose.type]}`;
  return confirmation(question, 'Yes, forfeit', controlId('concede', id), 'Keep playing');
}
