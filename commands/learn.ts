import { showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY } from '../src/discord/routing/guards.js';
import { continueLessons, startLesson } from '../src/modes/lesson/game/lessons.js';
import { LESSONS } from '../src/modes/lesson/model/purpose.js';
import { courseDoneView } from '../src/modes/lesson/views/course.js';
import { slashCommand } from './options.js';

const controls = {
  lesson: control({
    args: [arg.oneOf(LESSONS)],
    guards: MAY_PLAY,
    run: async ({ act }, lesson) => showGame('here', { game: await act(startLesson, lesson) }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const learnCommand: Command = {
  help: (t) => ({ start: t('help-learn') }),

  isPrivate: () => true,

  define: (t) => slashCommand('learn', t('lesson-command')),

  guards: MAY_PLAY,

  async run({ act }) {
    const game = await act(continueLessons);
    return game ? showGame('private', { game }) : { to: 'private', view: courseDoneView };
  },

  controls,
};
