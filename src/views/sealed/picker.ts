import { ButtonStyle } from 'discord.js';
import { priceOf } from '../../engine/budget.js';
import { canFinish, isLegalLine, linePrice, type PickedLine, type Pool, poolMarks } from '../../engine/sealed.js';
import type { Translator } from '../../i18n/translator.js';
import { writeTaps } from '../../model/taps.js';
import { keycap, marksTable, nameRows, tapRows } from '../marks.js';
import { bold, lines, small } from '../text.js';
import { button, type Button, COLOURS, type View } from '../view.js';

export const PICKER_STEPS = ['tap', 'random', 'seal'] as const;
export type PickerStep = (typeof PICKER_STEPS)[number];

export interface Picker {
  title: string;
  /** One line, such as who the opponent is. */
  brief?: string;
  pool: Pool;
  line: PickedLine;
  /** For `tap`, `taps` is the line that the button leads to. For the others, it is the line as it stands. */
  idOf: (step: PickerStep, taps: string) => string;
}

/** Its buttons' ids hold the line so far, so it must only ever be shown in private. */
export function pickerView(t: Translator, { title, brief, pool, line, idOf }: Picker): View {
  const { species, budget, lineSize: size } = pool;
  const names = species.map(({ name }) => t.species(name));
  const table = poolMarks(pool).map((marks, place) => ({
    marks,
    label: `${keycap(place)} ${bold(names[place]!)} ${t.number(priceOf(species[place]!))}`,
  }));
  const taps = writeTaps(line);
  const nameButtons = tapRows(t, {
    labels: names,
    taps: line,
    idOf: (next) => idOf('tap', next),
    mayAdd: (place) => canFinish(pool, [...line, place]),
  });
  const random = button(t('sealed-button-random'), idOf('random', taps));
  const seal = {
    ...button(t('sealed-button-seal'), idOf('seal', taps), ButtonStyle.Primary),
    disabled: !isLegalLine(pool, line),
  };
  return {
    card: {
      title,
      description: lines(
        brief,
        small(t('sealed-rules', { size })),
        marksTable(t('sealed-heading'), table),
        small(t('marks-key')),
        small(t('marks-tap')),
        t('sealed-progress', { picked: line.length, size, left: budget - linePrice(pool, line), budget }),
      ),
      colour: COLOURS.grass,
    },
    // Random and Seal share the tenth name's row, which keeps the marks on a phone's screen.
    rows: nameRows([...nameButtons.flatMap(({ components }) => components as Button[]), random, seal]),
  };
}
