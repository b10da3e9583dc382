import { ButtonStyle } from 'discord.js';
import type { BattleOf } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { seatName } from '../../../views/seats.js';
import { bold } from '../../../views/text.js';
import { button } from '../../../views/view.js';

export const gymBattle: ModeView<BattleOf<'gym'>> = {
  title: (t, { setup: { mode } }) => t('gym-name', { mode }),
  backdrop: () => 'arena',

  board: (t) => ({
    title: t('gym-gyms'),
    wayIn: t('gym-ladder-way-in'),
    note: t('gym-ladder-note'),
    score: ([days = 0, defences = 0]) => t('gym-held', { days, defences }),
  }),

  verdict(t, { seats, purpose }, { winner }) {
    const names = { challenger: bold(seatName(t, seats[0])), holder: bold(seatName(t, seats[1])) };
    if (winner === 0) return t('gym-taken', names);
    return t('gym-defended', { ...names, drawn: winner === null, defences: purpose.defences + 1 });
  },

  ending: (t, { id }) => ({
    buttons: [
      button(t('gym-gyms'), controlId('gyms'), ButtonStyle.Primary),
      button(t('battle-button-replay'), controlId('replay', id, 0, 'open')),
    ],
  }),
};
