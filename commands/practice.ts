import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { Request } from '../src/discord/routing/request.js';
import { FORMATS } from '../src/engine/line.js';
import { CRITERIA, LINE_MODES } from '../src/engine/rules.js';
import { Refusal } from '../src/game/core/refusal.js';
import { DIFFICULTIES } from '../src/model/seat.js';
import { type PracticePlan, startPractice } from '../src/modes/practice/game/practice.js';
import { controlId } from '../src/views/controls.js';
import { clip } from '../src/views/text.js';
import { chosenTeams, teamsOption } from './dealt-teams.js';
import { choiceOption, chosen, criterionOption, modeOption, slashCommand } from './options.js';
import { showStarted } from './started.js';

const NO_RIVAL = '0';
/** What is left of an id's 100 characters. */
const RIVAL_NAME_LENGTH = 32;

const startControl = (dealt: boolean) =>
  control({
    args: [arg.oneOf(DIFFICULTIES), arg.oneOf(LINE_MODES), arg.oneOf(CRITERIA)],
    guards: MAY_PLAY,
    run: (request, difficulty, mode, criterion) => start(request, { format: { mode, criterion }, difficulty, dealt }),
  });

const controls = {
  practice: startControl(false),
  deal: startControl(true),

  'practice-instead': control({
    args: [arg.id, arg.oneOf(DIFFICULTIES), arg.between(0, FORMATS.length - 1), arg.flag, arg.id, arg.matching(/.*/)],
    guards: MAY_PLAY,
    run(request, replacing, difficulty, format, dealt, id, name): Promise<Answer> {
      const rival = id === NO_RIVAL ? undefined : { id, name };
      return start(request, { format: FORMATS[format]!, difficulty, dealt, rival }, replacing);
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const practiceCommand: Command = {
  help: (t) => ({ start: t('help-start'), alone: t('help-practice') }),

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

  run(request) {
    const { options } = request;
    const rival = memberOption(options, 'rival');
    if (rival?.bot) throw new Refusal('rival-bot');
    const difficulty = chosen(options, 'difficulty', DIFFICULTIES) ?? 'normal';
    const { format, dealt } = chosenTeams(options);
    return start(request, { format, difficulty, dealt, rival });
  },

  controls,
};

async function start({ act }: Request, plan: PracticePlan, replacing?: string): Promise<Answer> {
  return showStarted(await act(startPractice, plan, replacing), (live) => insteadId(live, plan));
}

/** A click tells nothing of a third member, so the id carries the rival's name, with a look-alike for any colon. */
function insteadId(replacing: string, { format, difficulty, dealt = false, rival }: PracticePlan): string {
  const index = FORMATS.findIndex(
    ({ mode, criterion }) => mode === format.mode && (mode !== 'optimise' || criterion === format.criterion),
  );
  const name = clip(rival?.name ?? '', RIVAL_NAME_LENGTH).replaceAll(':', '\u2236');
  return controlId('practice-instead', replacing, difficulty, index, dealt, rival?.id ?? NO_RIVAL, name);
}
