import { ACCEPT, ATTACK, offers } from '../../scripts/buttons.js';
import type { Random } from '../../src/engine/random.js';
import type { Pair } from '../../src/engine/sides.js';
import { type Member, menusOf } from '../../src/playground/stand-in/stand-in.js';
import { command, fight, BASIC_ACTIVITIES, mixOf, press, type Script } from './mix.js';

const EXPEDITION_STEPS = [/^expedition-fight:.*:true$/, /^expedition-take:/, /^expedition-recruit:/, /^expedition:/];

/** The basic activities, and half as many again from dealt teams, lessons, the expedition and badges. */
export const fullMix = mixOf([
  ...BASIC_ACTIVITIES,
  [12, dealtChallenge],
  [8, dealtPractice],
  [8, lesson],
  [12, expedition],
  [10, ([player]) => command(player, 'badges')],
]);

function* dealtChallenge(players: Pair<Member>, random: Random): Script {
  const [player, opponent] = players;
  const sent = yield () => player.command('challenge', { opponent, teams: 'dealt' });
  if (offers(sent.message, ACCEPT)) yield* fight(players, yield press(opponent, sent, ACCEPT), random);
}

function* dealtPractice([player]: Pair<Member>, random: Random): Script {
  yield* fight([player], yield () => player.command('practice', { teams: 'dealt' }), random);
}

function* lesson([player]: Pair<Member>): Script {
  let answer = yield () => player.command('learn');
  while (offers(answer.message, ATTACK)) answer = yield press(player, answer, ATTACK);
}

/** One run, with the first starters and rewards on offer, and every battle instant. */
function* expedition([player]: Pair<Member>): Script {
  let answer = yield () => player.command('expedition');
  if (offers(answer.message, /^expedition-again$/)) answer = yield press(player, answer, /^expedition-again$/);
  const lobby = answer.message!;
  const [menu] = menusOf(lobby);
  if (menu && 'options' in menu) {
    const starters = menu.options.slice(0, menu.min_values).map(({ value }) => value);
    answer = yield () => player.select(lobby, starters);
  }
  for (;;) {
    const step = EXPEDITION_STEPS.find((button) => offers(answer.message, button));
    if (!step) return;
    answer = yield press(player, answer, step);
  }
}
