import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { fullOrder, type Taps, writeTaps } from '../../../model/taps.js';
import { controlId } from '../../../views/controls.js';
import { tapRows } from '../../../views/marks.js';
import { lines, small } from '../../../views/text.js';
import { button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import { IDLE_DAYS, type OwnGym } from '../model/rules.js';
import { inOrder } from './parts.js';

/** For the holder alone: their order, and the one that they are tapping in. */
export function ownGymView(t: Translator, { gym, order }: OwnGym, taps: Taps): View {
  const { mode, reign, team } = gym;
  const tapped = fullOrder(taps, team.length).map((place) => team[place]!);
  return {
    card: {
      title: `👑 ${t('gym-name', { mode })}`,
      description: lines(
        t('gym-held', { days: gym.daysHeld, defences: gym.defences }),
        t('gym-order-saved', { order: inOrder(t, order) }),
        taps.length > 0 && t('gym-order-new', { order: inOrder(t, tapped) }),
        small(t('gym-order-rule', { mode })),
        small(t('marks-tap')),
      ),
      colour: COLOURS.gold,
      footer: t('gym-own-footer', { days: IDLE_DAYS }),
    },
    rows: [
      ...tapRows(t, {
        labels: team.map(({ name }) => t.species(name)),
        taps,
        idOf: (next) => controlId('gym-order', 'tap', mode, reign, next),
      }),
      ...buttonRows({
        ...button(
          t('editor-button-save'),
          controlId('gym-order', 'save', mode, reign, writeTaps(taps)),
          ButtonStyle.Success,
        ),
        disabled: taps.length === 0,
      }),
    ],
  };
}
