import { type Command, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { MAY_PLAY } from '../src/discord/guards.js';
import { memberOption } from '../src/discord/members.js';
import { CRITERIA, MODES } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { startPractice } from '../src/game/modes/practice/practice.js';
import { DIFFICULTIES } from '../src/model/seat.js';
import { choiceOption, chosen, chosenFormat, criterionOption, modeOption, slashCommand } from './options.js';

const controls = {
  practice: control({
    args: [arg.oneOf(DIFFICULTIES), arg.oneOf(MODES), arg.oneOf(CRITERIA)],
    guards: MAY_PLAY,
    run: async ({ act }, difficulty, mode, criterion) =>
      showGame('public', { game: await act(startPractice, { mode, criterion }, difficulty) }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const practiceCommand: Command = {
  define: () =>
    slashCommand('practice', 'Battle the computer, right now')
      .addStringOption(choiceOption('difficulty', 'How well it plays (default: normal)', DIFFICULTIES))
      .addStringOption(modeOption)
      .addStringOption(criterionOption)
      .addUserOption((option) =>
        option.setName('rival').setDescription("The computer plays this member's team, without pinging them"),
      ),

  guards: MAY_PLAY,

  async run({ options, act }) {
    const rival = memberOption(options, 'rival');
    if (rival?.bot) throw new Refusal('rival-bot');
    const difficulty = chosen(options, 'difficulty', DIFFICULTIES) ?? 'normal';
    return showGame('public', { game: await act(startPractice, chosenFormat(options), difficulty, rival) });
  },

  controls,
};
