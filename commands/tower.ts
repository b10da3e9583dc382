import { type Answer, showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { inAllowedChannel, isOwner, MAY_PLAY } from '../src/discord/routing/guards.js';
import type { Request } from '../src/discord/routing/request.js';
import { ENEMIES_TO_ADVANCE, MAX_ENEMIES, TOP_FLOOR } from '../src/engine/tower.js';
import { climb, climbFrom } from '../src/modes/tower/game/climb.js';
import { liveRun, quitRun, startRun, towerProgress } from '../src/modes/tower/game/runs.js';
import { progressView, quitView, restartView } from '../src/modes/tower/views/progress.js';
import { say } from '../src/views/view.js';
import { isInstant, playOption, slashCommand } from './options.js';

const controls = {
  climb: control({
    args: [arg.id, arg.id, arg.number, arg.flag, arg.flag],
    guards: [...MAY_PLAY, isOwner('not-your-run')],
    // A result is never overwritten. Only the card of a run that has had no battle makes way for one.
    run: async ({ act }, _ownerId, runId, battles, over, instant) =>
      showGame(battles === 0 && !over ? 'here' : 'public', await act(climbFrom, { runId, battles, over }, instant)),
  }),

  quit: control({
    args: [arg.id],
    guards: [inAllowedChannel],
    async run({ member, act }, runId) {
      const progress = await act(quitRun, runId);
      return { to: 'here', view: (t) => progressView(t, member, progress) };
    },
  }),

  restart: control({
    args: [arg.id, arg.between(1, MAX_ENEMIES), arg.number],
    guards: MAY_PLAY,
    async run(request, runId, enemies, floor) {
      const { view } = await start(request, enemies, floor, runId);
      return { to: 'here', view: say('tower-restarted'), announcement: view };
    },
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const towerCommand: Command = {
  help: (t) => ({ alone: t('help-tower') }),

  define: (t) =>
    slashCommand('tower', t('tower-command'))
      .addSubcommand((command) =>
        command.setName('climb').setDescription(t('tower-command-climb')).addStringOption(playOption(t, 'instant')),
      )
      .addSubcommand((command) =>
        command
          .setName('start')
          .setDescription(t('tower-command-start'))
          .addIntegerOption((option) =>
            option
              .setName('enemies')
              .setDescription(t('tower-option-enemies', { usual: ENEMIES_TO_ADVANCE }))
              .setMinValue(1)
              .setMaxValue(MAX_ENEMIES),
          )
          .addIntegerOption((option) =>
            option.setName('floor').setDescription(t('tower-option-floor')).setMinValue(1).setMaxValue(TOP_FLOOR),
          ),
      )
      .addSubcommand((command) => command.setName('progress').setDescription(t('tower-command-progress')))
      .addSubcommand((command) => command.setName('quit').setDescription(t('tower-command-quit'))),

  isPrivate: (options) => options.getSubcommand() === 'quit',

  guards: { climb: MAY_PLAY, start: MAY_PLAY, progress: [inAllowedChannel], quit: [inAllowedChannel] },

  async run(request) {
    const { options, member, act } = request;
    const subcommand = options.getSubcommand();
    if (subcommand === 'climb') return showGame('public', await act(climb, isInstant(options, 'instant')));
    if (subcommand === 'start')
      return start(request, options.getInteger('enemies') ?? ENEMIES_TO_ADVANCE, options.getInteger('floor') ?? 0);
    if (subcommand === 'quit') {
      const run = await act(liveRun);
      return { to: 'private', view: (t) => quitView(t, run) };
    }
    const progress = await act(towerProgress);
    return { to: 'public', view: (t) => progressView(t, member, progress) };
  },

  controls,
};

/** Floor 0 stands for the highest that is open. */
async function start({ member, act }: Request, enemies: number, floor: number, replacing?: string): Promise<Answer> {
  const started = await act(startRun, { enemies, floor: floor || undefined }, replacing);
  if (!('inTheWay' in started)) return { to: 'public', view: (t) => progressView(t, member, started) };
  return { to: 'private', view: (t) => restartView(t, started.inTheWay, enemies, floor) };
}
