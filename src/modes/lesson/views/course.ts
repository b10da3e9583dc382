import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { lines } from '../../../views/text.js';
import { button, type Button, buttonRows, COLOURS, type View } from '../../../views/view.js';
import { lessonNumber, LESSONS } from '../model/purpose.js';

/** For someone who has won every lesson. */
export function courseDoneView(t: Translator): View {
  const listed = LESSONS.map((lesson) => `✅ **${t.number(lessonNumber(lesson))}** ${t(`lesson-${lesson}-name`)}`);
  return {
    card: {
      title: t('lesson-all-done'),
      description: lines(...listed, t('lesson-what-next'), t('lesson-repeat')),
      colour: COLOURS.gold,
    },
    rows: buttonRows(
      ...LESSONS.map((lesson) => button(t.number(lessonNumber(lesson)), controlId('lesson', lesson))),
      duelLessonButton(t),
    ),
  };
}

/** It is no battle by turns and earns no badge, so it follows the course as an extra. */
export function duelLessonButton(t: Translator): Button {
  return button(t('duel-lesson-button'), controlId('duel-lesson', 'tap', ''));
}
