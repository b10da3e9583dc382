import { between, pick, type Random } from '../../src/engine/random.js';
import { LANGUAGE_CODES } from '../../src/i18n/languages.js';
import { days } from '../../src/model/days.js';
import { LADDERS } from '../../src/model/ladder.js';
import { seasonOf } from '../../src/model/seasons.js';
import { RATED_LADDERS } from '../../src/model/standing.js';
import type { Answer } from '../../src/playground/stand-in/stand-in.js';
import { buttonFor } from '../buttons.js';
import { PLAYS } from '../typing.js';
import { spendShiny } from './collection.js';
import type { Typed, Typist, Weighted } from './mode.js';
import { MODE_CHAOS } from './modes.js';

const SPECIES = ['Pinsir', 'Lapras', 'Charmander', 'Squirtle', 'Bulbasaur', 'Abra', 'Snorlax', 'Tauros', 'Gastly'];
const TEAM_NAMES = ['Rain', 'Sun'];
/** Some run out during play, some while the bot is down, and some outlast a restart. */
const TURN_SECONDS = [1, 3, 30, 60, 60];
const LANGUAGES = [...LANGUAGE_CODES, 'auto'];

const COMMANDS: Weighted[] = [
  [3, ({ member, random, ledger }) => ledger.pickTeam(member, lineUp(random))],
  [1, ({ member }) => member.command('pick-team', { method: 'random', ranked: true })],
  [1, ({ member }) => member.command('pick-team', { ranked: true })],
  [1, ({ member, random, ledger }) => ledger.saveTeam(member, pick(random, TEAM_NAMES), random.below(2) === 0)],
  [1, ({ member, random }) => member.command('team load', { name: pick(random, TEAM_NAMES), ranked: true })],
  [1, ({ member }) => member.command('team delete', { name: 'Sun' })],
  [1, ({ member, random }) => member.inDm().command('risk', { budget: 10, play: pick(random, PLAYS) })],
  [1, ({ member, random }) => member.command('risk', { budget: 10, draft: true, play: pick(random, PLAYS) })],
  [2, ({ member, other, random }) => member.command('risk', { opponent: other, play: pick(random, PLAYS) })],
  [1, ({ member, random, ledger }) => spendShiny(member, random, ledger)],
  [1, ({ member, random, ledger }) => ledger.chooseLanguage(member, pick(random, LANGUAGES))],
  [1, blockOrUnblock],
  [1, ({ member, random, now }) => member.command('ladder', { season: seasonOf(now - days(random.below(2) * 20)) })],
  [1, ({ member, random }) => member.command('ladder', { game: pick(random, LADDERS) })],
  [1, ({ member, random }) => member.command(pick(random, ['trainer', 'badges', 'battle history', 'privacy export']))],
  [2, ({ member }) => member.command('battle resume')],
];

const ADMIN_COMMANDS: Weighted[] = [
  [6, ({ member, random, ledger }) => ledger.setTurnTime(member, pick(random, TURN_SECONDS))],
  [2, ({ member, random }) => member.command('settings language', { language: pick(random, LANGUAGES) })],
  [3, banForAWhile],
  [2, ({ member, other }) => member.command('mod remove', { member: other })],
  [1, ({ member }) => member.command('mod log')],
  [1, resetLadder],
];

export const typeCommand = oneOf([...COMMANDS, ...MODE_CHAOS.flatMap(({ commands }) => commands)]);
export const administer = oneOf([...ADMIN_COMMANDS, ...MODE_CHAOS.flatMap(({ adminCommands = [] }) => adminCommands)]);

function oneOf(commands: Weighted[]): Typed {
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
