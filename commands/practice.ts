import { type Command, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { MAY_PLAY } from '../src/discord/guards.js';
import { memberOption } from '../src/discord/members.js';
import { CRITERIA, MODES } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { startPractice } from '../src/game/modes/practice/practice.js';
import { DIFFICULTIES } from '../src/model/seat.js';
import { chosenTeams, teamsOption } from './dealt-teams.js';
import { choiceOption, chosen, criterionOption, modeOption, slashCommand } from './options.js';

const startControl = (dealt: boolean) =>
  control({
    args: [arg.oneOf(DIFFICULTIES), arg.oneOf(MODES), arg.oneOf(CRITERIA)],
    guards: MAY_PLAY,
    run: async ({ act }, difficulty, mode, criterion) =>
      showGame('public', await act(startPractice, { format: { mode, criterion }, difficulty, dealt })),
  });

const controls = { practice: startControl(false), deal: startControl(true) };

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const practiceCommand: Command = {
  define: (t, pack) =>
    slashCommand('practice', t('practice-command'))
      .addStringOption(
        choiceOption('difficulty', t('practice-option-difficulty'), DIFFICULTIES, (level) =>
          t(`practice-option-difficulty-${level}`),
        ),
      )
      .addStringOption(modeOption(t))
      .addStringOption(criterionOption(t))
      .addUserOption((option) => option.setName('rival').setDescription(t('practice-option-rival')))
      .addStringOption(teamsOption(t, pack)),

  guards: MAY_PLAY,

  async run({ options, act }) {
    const rival = memberOption(options, 'rival');
    if (rival?.bot) throw new Refusal('rival-bot');
    const difficulty = chosen(options, 'difficulty', DIFFICULTIES) ?? 'normal';
    const { format, dealt } = chosenTeams(options);
    return showGame('public', await act(startPractice, { format, difficulty, dealt, rival }));
  },

  controls,
};
