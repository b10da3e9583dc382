import { ButtonStyle } from 'discord.js';
import type { PickedLine } from '../../../engine/sealed.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { lineText } from '../../../views/sealed/lines.js';
import { pickerView } from '../../../views/sealed/picker.js';
import { bold, lines } from '../../../views/text.js';
import { button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import { beatsTeacher, LESSON_POOL, TEACHERS_LINE } from '../model/lesson.js';

export function lessonPickerView(t: Translator, line: PickedLine): View {
  return pickerView(t, {
    title: t('duel-lesson-title'),
    brief: `💡 ${t('duel-lesson-brief')}`,
    pool: LESSON_POOL,
    line,
    idOf: (step, taps) => controlId('duel-lesson', step, taps),
  });
}

export function lessonResultView(t: Translator, line: PickedLine): View {
  const isWon = beatsTeacher(line);
  return {
    card: {
      title: t('duel-lesson-title'),
      description: lines(
        t('sealed-done', { line: lineText(t, LESSON_POOL, line) }),
        t('sealed-line-of', { player: bold(t('character-teacher')), line: lineText(t, LESSON_POOL, TEACHERS_LINE) }),
        `💡 ${t(isWon ? 'duel-lesson-won' : 'duel-lesson-lost')}`,
        isWon && t('duel-lesson-next'),
      ),
      colour: isWon ? COLOURS.gold : COLOURS.grey,
    },
    rows: buttonRows(
      !isWon && button(t('lesson-button-again'), controlId('duel-lesson', 'tap', ''), ButtonStyle.Primary),
    ),
  };
}
