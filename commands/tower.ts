import { type Answer, type Command, type Request, showGame } from '../src/discord/command.js';
import { arg, control, type Declared } from '../src/discord/control.js';
import { inAllowedChannel, isOwner, MAY_PLAY } from '../src/discord/guards.js';
import { ENEMIES_TO_ADVANCE, MAX_ENEMIES, TOP_FLOOR } from '../src/engine/tower.js';
import { climb, climbFrom } from '../src/game/modes/tower/climb.js';
import { quitRun, startRun, towerProgress } from '../src/game/modes/tower/runs.js';
import { controlId } from '../src/views/controls.js';
import { progressView } from '../src/views/tower.js';
import { confirmation } from '../src/views/view.js';
import { isInstant, playOption, slashCommand } from './options.js';

const controls = {
  climb: control({
    args: [arg.id, arg.id, arg.number, arg.flag, arg.flag],
    guards: [...MAY_PLAY, isOwner('not-your-run')],
    run: async ({ act }, _ownerId, runId, battles, over, instant) =>
      showGame('here', await act(climbFrom, { runId, battles, over }, instant)),
  }),

  restart: control({
    args: [arg.id, arg.between(1, MAX_ENEMIES), arg.number],
    guards: MAY_PLAY,
    async run(request, runId, enemies, floor) {
      const { view } = await start(request, enemies, floor, runId);
      return { place: 'here', view: { content: 'That run is over, and a new one has started.' }, announcement: view };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const towerCommand: Command = {
  define: () =>
    slashCommand('tower', 'Climb the Battle Tower')
      .addSubcommand((command) =>
        command
          .setName('climb')
          .setDescription('Fight your next tower battle, starting a run if you need one')
          .addStringOption(playOption('instant')),
      )
      .addSubcommand((command) =>
        command
          .setName('start')
          .setDescription('Start a new run')
          .addIntegerOption((option) =>
            option
              .setName('enemies')
              .setDescription(`How many to face (default: ${ENEMIES_TO_ADVANCE})`)
              .setMinValue(1)
              .setMaxValue(MAX_ENEMIES),
          )
          .addIntegerOption((option) =>
            option
              .setName('floor')
              .setDescription('Which floor (default: your highest open one)')
              .setMinValue(1)
              .setMaxValue(TOP_FLOOR),
          ),
      )
      .addSubcommand((command) =>
        command.setName('progress').setDescription('See your floor, the lives left and who is next'),
      )
      .addSubcommand((command) => command.setName('quit').setDescription('Give up your run, which counts as lost')),

  guards: { climb: MAY_PLAY, start: MAY_PLAY, progress: [inAllowedChannel], quit: [inAllowedChannel] },

  async run(request) {
    const { options, member, act } = request;
    const subcommand = options.getSubcommand();
    if (subcommand === 'climb') return showGame('public', { game: await act(climb, isInstant(options, 'instant')) });
    if (subcommand === 'start')
      return start(request, options.getInteger('enemies') ?? ENEMIES_TO_ADVANCE, options.getInteger('floor') ?? 0);
    return { place: 'public', view: progressView(member, await act(subcommand === 'quit' ? quitRun : towerProgress)) };
  },

  controls,
};

/** Floor 0 stands for the highest that is open. */
async function start({ member, act }: Request, enemies: number, floor: number, replacing?: string): Promise<Answer> {
  const started = await act(startRun, { enemies, floor: floor || undefined }, replacing);
  if (!('inTheWay' in started)) return { place: 'public', view: progressView(member, started) };
  const question = `You're partway through floor ${started.inTheWay.floor}. Give that run up and start a new one? It counts as lost.`;
  return {
    place: 'private',
    view: confirmation(
      question,
      'Yes, start over',
      controlId('restart', started.inTheWay.id, enemies, floor),
      'Keep my run',
    ),
  };
}
