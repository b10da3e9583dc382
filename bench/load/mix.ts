import { ACCEPT, ATTACK, AUTO, CLIMB, LOG, offers, REVIEW, ROLL, SPECIAL } from '../../scripts/buttons.js';
import { pick, type Random } from '../../src/engine/random.js';
import { LINE_MODES } from '../../src/engine/rules.js';
import type { Pair } from '../../src/engine/sides.js';
import type { Answer, Member } from '../../src/playground/stand-in/stand-in.js';

/** What two players do for ever: it yields each deed, and is handed the answer. */
export type Script = Generator<() => Promise<Answer>, void, Answer>;

export type Mix = (players: Pair<Member>, random: Random) => Script;
/** How often it is chosen, and its script. */
type Activity = [weight: number, script: Mix];

const NAMES = ['Pikachu', 'Charmander', 'Squirtle', 'Bulbasaur', 'Gastly', 'Dratini', 'Snorlax', 'Abra'];

export const BASIC_ACTIVITIES: Activity[] = [
  [12, challenge],
  [12, practice],
  [20, tower],
  [16, risk],
  [14, pickTeam],
  [10, ([player]) => command(player, 'trainer')],
  [8, ([player], random) => command(player, 'dex', { name: pick(random, NAMES) })],
  [5, ([player], random) => command(player, 'ladder', { game: pick(random, ['pokemon', 'tower']) })],
  [3, ([player]) => command(player, 'battle history')],
];

/** It never changes, so that runs on different commits can be compared. */
export const basicMix = mixOf(BASIC_ACTIVITIES);

export function mixOf(activities: Activity[]): Mix {
  const weighted = activities.flatMap(([weight, activity]) => Array.from({ length: weight }, () => activity));
  return function* ([one, other], random) {
    for (;;) yield* pick(random, weighted)(random.below(2) === 0 ? [one, other] : [other, one], random);
  };
}

export function* pings(players: Pair<Member>): Script {
  for (;;) for (const player of players) yield* command(player, 'ping');
}

export function* command(player: Member, ...invocation: Parameters<Member['command']>): Script {
  yield () => player.command(...invocation);
}

export function press(player: Member, { message }: Answer, button: RegExp): () => Promise<Answer> {
  return () => player.click(message!, button);
}

function* challenge(players: Pair<Member>, random: Random): Script {
  const [player, opponent] = players;
  const options = { opponent, mode: pick(random, LINE_MODES), ranked: random.below(3) === 0 };
  const sent = yield () => player.command('challenge', options);
  if (offers(sent.message, ACCEPT)) yield* fight(players, yield press(opponent, sent, ACCEPT), random);
}

function* practice([player]: Pair<Member>, random: Random): Script {
  const options = {
    mode: pick(random, LINE_MODES),
    difficulty: pick(random, ['easy', 'normal', 'normal', 'hard']),
  };
  yield* fight([player], yield () => player.command('practice', options), random);
}

/** Players choose for a while, then press Auto. One battle in five has its log read, and one in ten is reviewed. */
export function* fight(players: Member[], opening: Answer, random: Random): Script {
  let answer = opening;
  for (let patience = 4 + random.below(16); offers(answer.message, ATTACK); patience--) {
    for (const player of players) {
      const button = patience <= 0 ? AUTO : random.below(6) === 0 ? SPECIAL : ATTACK;
      if (offers(answer.message, button)) answer = yield press(player, answer, button);
    }
  }
  if (offers(answer.message, LOG) && random.below(5) === 0) yield press(players[0]!, answer, LOG);
  if (offers(answer.message, REVIEW) && random.below(10) === 0) yield press(players[0]!, answer, REVIEW);
}

function* tower([player]: Pair<Member>): Script {
  let answer = yield () => player.command('tower climb');
  while (offers(answer.message, CLIMB)) answer = yield press(player, answer, CLIMB);
}

function* risk([player]: Pair<Member>, random: Random): Script {
  const play = random.below(4) === 0 ? 'turns' : 'instant';
  let answer = yield () => player.command('risk', { play });
  while (offers(answer.message, ROLL)) answer = yield press(player, answer, ROLL);
}

function* pickTeam([player]: Pair<Member>, random: Random): Script {
  if (random.below(2) === 0) return yield* command(player, 'pick-team', { method: 'random' });
  const picks: Record<string, string> = {};
  for (let slot = 1; slot <= 6; slot++) {
    const name = pick(random, NAMES);
    yield () => player.autocomplete('pick-team', `pokemon${slot}`, name.slice(0, 3), picks);
    picks[`pokemon${slot}`] = name;
  }
  yield* command(player, 'pick-team', picks);
}
