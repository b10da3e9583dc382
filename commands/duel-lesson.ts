import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { POOL_SIZE } from '../src/engine/sealed.js';
import { fillAtRandom, requireLegalLine } from '../src/game/battle/sealed.js';
import { readTaps, TAPS } from '../src/model/taps.js';
import { LESSON_POOL } from '../src/modes/duel/model/lesson.js';
import { lessonPickerView, lessonResultView } from '../src/modes/duel/views/lesson.js';
import { PICKER_STEPS } from '../src/views/sealed/picker.js';

/** A sealed duel against the Teacher, at the end of `/learn`. It stores nothing. */
export const duelLessonControls = {
  'duel-lesson': control({
    args: [arg.oneOf(PICKER_STEPS), arg.matching(TAPS)],
    guards: [],
    async run({ act, isInPrivate }, step, taps) {
      const to = isInPrivate ? 'here' : 'private';
      const tapped = readTaps(taps, POOL_SIZE);
      if (step === 'seal') {
        requireLegalLine(LESSON_POOL, tapped);
        return { to, view: (t) => lessonResultView(t, tapped) };
      }
      const line = step === 'random' ? await act(async (action) => fillAtRandom(action, LESSON_POOL, tapped)) : tapped;
      return { to, view: (t) => lessonPickerView(t, line) };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof duelLessonControls> {}
}
