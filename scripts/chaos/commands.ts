import { between, pick, type Random } from '../../src/engine/random.js';
import { LANGUAGE_CODES } from '../../src/i18n/languages.js';
import { dayOf, days } from '../../src/model/days.js';
import { seasonOf } from '../../src/model/seasons.js';
import { RATED_LADDERS } from '../../src/model/standing.js';
import type { Answer, Member } from '../../src/playground/stand-in/stand-in.js';
import { buttonFor } from '../buttons.js';
import { spendShiny } from './collection.js';
import { goOnExpedition } from './expedition.js';
import type { Ledger } from './ledger.js';
import { takePart } from './tournaments.js';

export interface Typist {
  member: Member;
  other: Member;
  random: Random;
  ledger: Ledger;
  /** By the bot's clock. */
  now: number;
}

type Typed = (typist: Typist) => Promise<Answer>;

const SPECIES = ['Pinsir', 'Lapras', 'Charmander', 'Squirtle', 'Bulbasaur', 'Abra', 'Snorlax', 'Tauros', 'Gastly'];
const MODES = ['set', 'rotate', 'optimise'];
const TEAM_NAMES = ['Rain', 'Sun'];
const PLAYS = ['turns', 'instant'];
/** Some run out during play, some while the bot is down, and some outlast a restart. */
const TURN_SECONDS = [1, 3, 30, 60, 60];
const LANGUAGES = [...LANGUAGE_CODES, 'auto'];

const COMMANDS: [weight: number, Typed][] = [
  [3, ({ member, random, ledger }) => ledger.pickTeam(member, lineUp(random))],
  [1, ({ member }) => member.command('pick-team', { method: 'random', ranked: true })],
  [1, ({ member }) => member.command('pick-team', { ranked: true })],
  [1, ({ member, random, ledger }) => ledger.saveTeam(member, pick(random, TEAM_NAMES), random.below(2) === 0)],
  [1, ({ member, random }) => member.command('team load', { name: pick(random, TEAM_NAMES), ranked: true })],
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
  [1, ({ member, now }) => member.command('daily', { date: dayOf(now - days(1)) })],
  [1, ({ member, random, ledger }) => spendShiny(member, random, ledger)],
  [1, ({ member, random, ledger }) => ledger.chooseLanguage(member, pick(random, LANGUAGES))],
  [1, blockOrUnblock],
  [1, ({ member, random, now }) => member.command('ladder', { season: seasonOf(now - days(random.below(2) * 20)) })],
  [3, ({ member, random }) => goOnExpedition(member, random)],
  [1, ({ member }) => member.command('learn')],
  [7, takePart],
  [
    1,
    ({ member, random }) =>
      member.command('ladder', { game: pick(random, ['pokemon', 'risk', 'tower', 'daily', 'expedition']) }),
  ],
  [1, ({ member, random }) => member.command(pick(random, ['trainer', 'badges', 'battle history', 'privacy export']))],
  [2, ({ member }) => member.command('battle resume')],
];

const ADMIN_COMMANDS: [weight: number, Typed][] = [
  [6, ({ member, random, ledger }) => ledger.setTurnTime(member, pick(random, TURN_SECONDS))],
  [2, ({ member, random }) => member.command('settings language', { language: pick(random, LANGUAGES) })],
  [3, banForAWhile],
  [2, ({ member, other }) => member.command('mod remove', { member: other })],
  [1, ({ member }) => member.command('mod log')],
  [1, resetLadder],
];

export const typeCommand = oneOf(COMMANDS);
export const administer = oneOf(ADMIN_COMMANDS);

function oneOf(commands: [weight: number, Typed][]): Typed {
  const weighted = commands.flatMap(([weight, typed]) => Array<Typed>(weight).fill(typed));
  return (typist) => pick(typist.random, weighted)(typist);
}

/** Most blocks are lifted, or in a long run nobody could challenge anybody. */
async function blockOrUnblock({ member, other, random, ledger }: Typist): Promise<Answer> {
  const answer = await ledger.setBlock(member, other, random.below(3) === 0);
  return answer.type === 'none' || random.below(2) ? answer : ledger.setBlock(member, other, false);
}

async function banForAWhile({ member, other, random, ledger }: Typist): Promise<Answer> {
  ledger.leavers.add(other.id);
  const answer = await member.command('mod ban', { member: other, length: 'hour' });
  return answer.type === 'none' || random.below(3) === 0 ? answer : member.command('mod unban', { member: other });
}

async function resetLadder({ member, random }: Typist): Promise<Answer> {
  const question = await member.command('mod reset-ladder', { game: pick(random, RATED_LADDERS) });
  const confirm = buttonFor(question.message, /^reset-ladder:/)?.custom_id;
  return confirm ? member.click(question.message!, confirm) : question;
}

function lineUp(random: Random): string[] {
  return Array.from({ length: between(random, 1, 6) }, () => pick(random, SPECIES));
}
