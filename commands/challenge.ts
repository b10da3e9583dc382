import { type Answer, showGame } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { arg, control, type Declared } from '../src/discord/routing/control.js';
import { MAY_PLAY } from '../src/discord/routing/guards.js';
import { memberOption } from '../src/discord/routing/members.js';
import type { CommandRequest, Request } from '../src/discord/routing/request.js';
import { issueChallenge } from '../src/game/challenges/challenges.js';
import type { Played } from '../src/game/core/played.js';
import { Refusal } from '../src/game/core/refusal.js';
import { rematch } from '../src/game/players/rematch.js';
import { answerChallenge, type Reply, takeChallenge } from '../src/modes/challenge/game/answers.js';
import { practiceOfferView } from '../src/modes/practice/views/offer.js';
import { acceptedView } from '../src/views/challenge.js';
import { duelDigest } from '../src/modes/duel/digest.js';
import { controlId } from '../src/views/controls.js';
import { lines } from '../src/views/text.js';
import { challengeFromMenu } from './challenge-menu.js';
import { allowsDeals, chosenTeams, teamsOption } from './dealt-teams.js';
import { duelControls, startDuel } from './duel.js';
import { duelLessonControls } from './duel-lesson.js';
import { duelComposer } from './duel-posts.js';
import { criterionOption, isInstant, modeOption, playOption, slashCommand } from './options.js';
import { showStarted } from './started.js';

const controls = {
  answer: control({
    args: [arg.id, arg.oneOf(['accept', 'even', 'decline', 'cancel'])],
    guards: [],
    run: async ({ act }, id, reply) => answered(await act(answerChallenge, id, reply), reply),
  }),

  take: control({
    args: [arg.id, arg.oneOf(['accept', 'even'])],
    guards: MAY_PLAY,
    run: async ({ act }, id, how) => answered(await act(takeChallenge, id, how), how),
  }),

  rematch: control({
    args: [arg.id],
    guards: MAY_PLAY,
    run: (request, id) => playAgain(request, id),
  }),

  'rematch-instead': control({
    args: [arg.id, arg.id],
    guards: MAY_PLAY,
    run: playAgain,
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

export const challengeCommand: Command = {
  help: (t, pack) => ({
    start: t('help-challenge-first'),
    friends: lines(t('help-challenge'), allowsDeals(pack) && t('help-dealt'), t('duel-help')),
  }),

  define: (t, pack) =>
    slashCommand('challenge', t('challenge-command'), 'company')
      .addUserOption((option) => option.setName('opponent').setDescription(t('challenge-option-opponent')))
      .addStringOption(modeOption(t))
      .addStringOption(criterionOption(t))
      .addStringOption(playOption(t, 'turns').addChoices({ name: t('duel-play'), value: 'sealed' }))
      .addBooleanOption((option) => option.setName('ranked').setDescription(t('challenge-option-ranked')))
      .addStringOption(teamsOption(t, pack)),

  guards: MAY_PLAY,

  isPrivate: isSealed,

  async run(request) {
    const { options, botId, act } = request;
    const opponent = memberOption(options, 'opponent');
    const { format, formatChosen, dealt } = chosenTeams(options);
    if (opponent?.id === botId) return { to: 'private', view: (t) => practiceOfferView(t, format, dealt) };
    if (opponent?.bot) throw new Refusal('challenge-bot');
    const ranked = options.getBoolean('ranked') ?? false;
    if (isSealed(options)) {
      if ((formatChosen && format.mode !== 'rotate') || options.getString('teams')) throw new Refusal('duel-options');
      return startDuel(request, opponent, ranked);
    }
    const terms = {
      game: 'pokemon',
      ...format,
      formatChosen,
      dealt,
      instant: isInstant(options, 'turns'),
      ranked,
    } as const;
    return showGame('public', { game: await act(issueChallenge, opponent, terms) });
  },

  userCommand: challengeFromMenu,
  controls: { ...controls, ...duelControls, ...duelLessonControls },
  composer: duelComposer,
  digest: duelDigest,
};

function isSealed(options: CommandRequest['options']): boolean {
  return options.getString('play') === 'sealed';
}

async function playAgain({ act }: Request, id: string, replacing?: string): Promise<Answer> {
  return showStarted(await act(rematch, id, replacing), (live) => controlId('rematch-instead', id, live));
}

function answered(played: Played, reply: Reply): Answer {
  const accepted = played.game.kind !== 'challenge' && !played.notice;
  return {
    ...showGame('here', played),
    announcement: accepted ? (t) => acceptedView(t, played.game, reply === 'even') : undefined,
  };
}
