import { expect } from 'vitest';
import { ACCEPT, ATTACK, CONCEDE, FORFEIT, offers } from '../../scripts/buttons.js';
import { type Answer, buttonsOf, type Member, type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { SqliteConnection } from '../../src/store/sqlite/file.js';
import { folderWith } from '../pack/folders.js';
import { becomes } from './facts.js';
import type { World } from './world.js';

/** Few enough figures to work battles out by hand. Each type seen is 25% of the Pokédex. */
const SMALL_ROSTER = [
  'Cinder,Fire,20,22,10,8,Cinder>Blaze',
  'Puddle,Water,30,10,12,3,Puddle>Lagoon',
  'Sprout,Grass,10,8,6,9,Sprout',
  'Shell,Water,12,30,40,5,Shell',
  'Pebble,Stone,5,4,4,1,Pebble',
];
const SMALL_CHART = ['Fire,Water,Grass,Stone', '0.5,0.5,2,1', '2,0.5,0.5,1', '0.5,2,0.5,1', '1,1,1,1'];

/** Writes a data pack, and returns the setting that names it. */
export function smallPack({ roster = SMALL_ROSTER, chart = SMALL_CHART, rules = {} } = {}) {
  const packDir = folderWith({
    'species.csv': ['name,type,hp,attack,defence,speed,line', ...roster].join('\n'),
    'type_effectiveness.csv': chart.join('\n'),
    'rules.json': JSON.stringify(rules),
  });
  return { packDir };
}

export function pickTeam(member: Member, ...names: string[]): Promise<Answer> {
  return member.command('pick-team', Object.fromEntries(names.map((name, slot) => [`pokemon${slot + 1}`, name])));
}

/** Challenges and accepts, and returns the battle's message. */
export async function startBattle(world: World, challenger: Member, opponent: Member, options = {}): Promise<Message> {
  const challenge = await challenger.command('challenge', { opponent, ...options });
  await world.settled();
  return (await opponent.click(challenge.message!, ACCEPT)).message!;
}

/** Each member presses a button in turn, on the message as the press before left it. */
export async function press(message: Message, ...presses: [Member, RegExp | string][]): Promise<Message> {
  for (const [member, button] of presses) message = (await member.click(message, button)).message!;
  return message;
}

/** Forfeits, and returns the battle's message once it shows that. */
export async function forfeit(world: World, member: Member, battle: Message): Promise<Message> {
  await press(battle, [member, FORFEIT], [member, CONCEDE]);
  return becomes(world, battle, (message) => !offers(message, ATTACK));
}

export function shows(world: World, message: Message, text: string): Promise<Message> {
  return becomes(world, message, (edited) => textOf(edited).includes(text));
}

export function labels(message: Message | undefined): (string | undefined)[] {
  return buttonsOf(message!).map(({ label }) => label);
}

/** Every row of the SQLite file but those that the bot keeps on itself, read over a connection of its own. */
export async function storedRows(world: World): Promise<unknown> {
  await world.settled();
  const connection = new SqliteConnection(world.databaseFile);
  try {
    return await connection.query(
      `SELECT key, value FROM keyv WHERE key NOT LIKE 'tallgrass:installation:%' AND key NOT LIKE 'tallgrass:alive:%'
       AND NOT (key LIKE 'tallgrass:home:%' AND value LIKE '%"off"%') ORDER BY key`,
    );
  } finally {
    await connection.disconnect();
  }
}

/** Checks that an action is refused for a reason, to its sender alone and with these facts, and changes nothing stored. */
export async function expectRefusal(
  world: World,
  act: () => Promise<Answer>,
  reason: string,
  ...facts: (string | number)[]
): Promise<Answer> {
  const before = await storedRows(world);
  const answer = await act();
  expect(await storedRows(world)).toEqual(before);
  // A player's stale click redraws the game, so its explanation is a follow-up.
  const told = answer.followUps[0] ?? answer.message;
  expect(answer).toBeRefused(reason);
  expect(told).toShow(...facts);
  expect(told!.visibleTo).toBeDefined();
  expect(answer.followUps.filter(({ visibleTo }) => visibleTo === undefined)).toEqual([]);
  return answer;
}
