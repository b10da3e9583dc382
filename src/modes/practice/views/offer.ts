import { ButtonStyle } from 'discord.js';
import type { Format } from '../../../engine/line.js';
import type { Translator } from '../../../i18n/translator.js';
import { DIFFICULTIES } from '../../../model/seat.js';
import { controlId } from '../../../views/controls.js';
import { button, buttonRows, type View } from '../../../views/view.js';

/** The answer to a challenge to the bot itself. */
export function practiceOfferView(t: Translator, { mode, criterion }: Format, dealt: boolean): View {
  return {
    content: t(dealt ? 'practice-dealt-offer' : 'practice-offer'),
    rows: buttonRows(
      ...DIFFICULTIES.map((level) =>
        button(
          t(`difficulty-${level}`),
          controlId(dealt ? 'deal' : 'practice', level, mode, criterion),
          ButtonStyle.Primary,
        ),
      ),
    ),
  };
}
