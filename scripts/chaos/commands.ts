import { between, pick, type Random } from '../../src/engine/random.js';
import type { Answer, Member } from '../../src/playground/stand-in/stand-in.js';
import { goOnExpedition } from './expedition.js';
import type { Ledger } from './ledger.js';

export interface Typist {
  member: Member;
  other: Member;
  random: Random;
  ledger: Ledger;
}

type Typed = (typist: Typist) => Promise<Answer>;

const SPECIES = ['Pinsir', 'Lapras', 'Charmander', 'Squirtle', 'Bulbasaur', 'Abra', 'Snorlax', 'Tauros', 'Gastly'];
const MODES = ['set', 'rotate', 'optimise'];
const TEAM_COMMANDS = ['team save', 'team load'];
const PLAYS = ['turns', 'instant'];
/** Some run out during play, some while the bot is down, and some outlast a restart. */
export const TURN_SECONDS = [1, 3, 30, 60];

const COMMANDS: [weight: number, Typed][] = [
  [3, ({ member, random, ledger }) => ledger.pickTeam(member, lineUp(random))],
  [1, ({ member }) => member.command('pick-team', { method: 'random', ranked: true })],
  [1, ({ member }) => member.command('pick-team', { ranked: true })],
  [
    1,
    ({ member, random }) =>
      member.command(pick(random, TEAM_COMMANDS), { name: pick(random, ['Rain', 'Sun']), ranked: true }),
  ],
  [1, ({ member }) => member.command('team delete', { name: 'Sun' })],
  [
    4,
    ({ member, other, random }) =>
      member.command('challenge', { opponent: other, mode: pick(random, MODES), play: pick(random, PLAYS) }),
  ],
  [4, ({ member, other }) => member.command('challenge', { opponent: other, ranked: true })],
  [
    2,
    ({ member, other, random }) =>
      member.command('challenge', { opponent: other, teams: 'dealt', ranked: random.below(3) === 0 }),
  ],
  [2, ({ member, random }) => member.command('challenge', { teams: pick(random, ['own', 'dealt']) })],
  [1, ({ member }) => member.command('practice', { difficulty: 'easy', teams: 'dealt' })],
  [4, ({ member, random }) => member.command('tower climb', { play: pick(random, PLAYS) })],
  [1, ({ member, random }) => member.command('tower start', { enemies: between(random, 1, 3) })],
  [1, ({ member, random }) => member.command(pick(random, ['tower progress', 'tower quit']))],
  [1, ({ member, random }) => member.command('practice', { difficulty: 'easy', mode: pick(random, MODES) })],
  [1, ({ member, other }) => member.command('practice', { difficulty: 'easy', rival: other })],
  [1, ({ member, random }) => member.inDm().command('risk', { budget: 10, play: pick(random, PLAYS) })],
  [1, ({ member, random }) => member.command('risk', { budget: 10, draft: true, play: pick(random, PLAYS) })],
  [2, ({ member, other, random }) => member.command('risk', { opponent: other, play: pick(random, PLAYS) })],
  [1, ({ member }) => member.command('daily')],
  [3, ({ member, random }) => goOnExpedition(member, random)],
  [1, ({ member }) => member.command('learn')],
  [
    1,
    ({ member, random }) =>
      member.command('ladder', { game: pick(random, ['pokemon', 'risk', 'tower', 'daily', 'expedition']) }),
  ],
  [1, ({ member, random }) => member.command(pick(random, ['trainer', 'badges', 'battle history', 'privacy export']))],
  [2, ({ member }) => member.command('battle resume')],
];
const WEIGHTED = COMMANDS.flatMap(([weight, typed]) => Array<Typed>(weight).fill(typed));

export function typeCommand(typist: Typist): Promise<Answer> {
  return pick(typist.random, WEIGHTED)(typist);
}

function lineUp(random: Random): string[] {
  return Array.from({ length: between(random, 1, 6) }, () => pick(random, SPECIES));
}
