import type { PickedLine } from '../../../engine/sealed.js';
import type { Translator } from '../../../i18n/translator.js';
import { type BattleGame, type Duel, isOpen } from '../../../model/game.js';
import { controlId } from '../../../views/controls.js';
import { gameView } from '../../../views/game.js';
import { pickButton } from '../../../views/sealed/invitation.js';
import { pickerView } from '../../../views/sealed/picker.js';
import { seatName } from '../../../views/seats.js';
import { bold, relativeTime } from '../../../views/text.js';
import { buttonRows, type View } from '../../../views/view.js';

/** For the challenger of a draft, and for the opponent of a duel that has been sent. */
export function duelPickerView(t: Translator, duel: Duel, line: PickedLine): View {
  const { id, seats, terms } = duel;
  const foe = seats[terms.stage === 'draft' ? 1 : 0];
  return pickerView(t, {
    title: `🔒 ${t('duel-title', { ranked: terms.ranked })}`,
    brief:
      terms.stage === 'draft' && isOpen(duel)
        ? t('duel-against-anyone')
        : t('duel-against', { opponent: bold(seatName(t, foe)) }),
    pool: terms.pool,
    line,
    idOf: (step, taps) => controlId('duel', id, step, taps),
  });
}

/** The result, as news for the challenger. */
export function resultPost(t: Translator, battle: BattleGame): View {
  const [{ userId }, opponent] = battle.seats;
  const view = gameView(t, battle);
  if (userId === undefined) return view;
  const content = t('duel-answered', { mention: `<@${userId}>`, opponent: bold(seatName(t, opponent)) });
  return { ...view, content, ping: userId };
}

export function reminderPost(t: Translator, duel: Duel): View {
  const { userId } = duel.seats[1];
  const facts = { challenger: bold(seatName(t, duel.seats[0])), when: relativeTime(duel.deadline!) };
  return {
    content: isOpen(duel) ? t('duel-open-reminder', facts) : t('duel-reminder', { mention: `<@${userId}>`, ...facts }),
    ping: userId,
    rows: buttonRows(pickButton(t, duel, 'link')),
  };
}
