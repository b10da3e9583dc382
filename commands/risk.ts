import { showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../src/engine/risk.js';
import { issueChallenge } from '../src/game/challenges/challenges.js';
import { Refusal } from '../src/game/core/refusal.js';
import { beginRisk, draftArmy, rollRound } from '../src/game/risk/matches.js';
import { isInstant, playOption, slashCommand } from './options.js';

const controls = {
  draft: control({
    args: [arg.id, arg.number, arg.number],
    guards: [],
    run: async ({ act }, id, pickNumber, offer) => showGame('here', await act(draftArmy, id, pickNumber, offer)),
  }),

  roll: control({
    args: [arg.id, arg.number],
    guards: [],
    run: async ({ act }, id, round) => showGame('here', await act(rollRound, id, round)),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const riskCommand: Command = {
  help: (t) => ({ alone: t('help-risk') }),

  define: (t) =>
    slashCommand('risk', t('risk-command'))
      .addIntegerOption((option) =>
        option
          .setName('budget')
          .setDescription(t('risk-option-budget', { usual: DEFAULT_BUDGET }))
          .setMinValue(1)
          .setMaxValue(MAX_BUDGET),
      )
      .addStringOption(playOption(t, 'instant'))
      .addBooleanOption((option) => option.setName('draft').setDescription(t('risk-option-draft')))
      .addUserOption((option) => option.setName('opponent').setDescription(t('risk-option-opponent'))),

  guards: MAY_PLAY,

  async run({ options, botId, act }) {
    const budget = options.getInteger('budget') ?? DEFAULT_BUDGET;
    const instant = isInstant(options, 'instant');
    const draft = options.getBoolean('draft');
    const opponent = memberOption(options, 'opponent');
    if (!opponent || opponent.id === botId) {
      return showGame('public', { game: await act(beginRisk, { budget, instant, drafted: draft ?? false }) });
    }
    if (opponent.bot) throw new Refusal('challenge-bot');
    if (draft === false) throw new Refusal('opponent-needs-draft');
    return showGame('public', { game: await act(issueChallenge, opponent, { game: 'risk', budget, instant }) });
  },

  controls,
};
