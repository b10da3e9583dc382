import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  ACCEPT,
  ATTACK,
  NEXT,
  PLAY,
  RANDOM_LINE,
  RANDOM_TEAM,
  REPLAY,
  RETRY,
  ROLL,
  SEAL,
} from '../../scripts/buttons.js';
import { runBackup } from '../../src/cli/backup.js';
import type { Member, Message } from '../../src/playground/stand-in/stand-in.js';
import { FORMAT_VERSION } from '../../src/store/backup-file.js';
import { erase, playOut, run, solveDaily, tap } from '../game/helpers.js';
import { CATCH, CATCH_ONE, winInTower } from '../modes/album/helpers.js';
import { answerDuel, sendDuel, startPicking, tapLine } from '../modes/duel/helpers.js';
import { BY_TURNS, followLine, setOff } from '../modes/expedition/helpers.js';
import { enter, FIGHT } from '../modes/gym/helpers.js';
import { PING_ME, setHome } from '../modes/home/helpers.js';
import { beat, delivered, getUnderWay, start } from '../modes/tournament/helpers.js';
import { pickTeam, press, startBattle } from './play.js';
import { fixture, moveInto } from './released.js';
import { startWorld, type World } from './world.js';

const NAMES = ['Red', 'Blue', 'Green', 'Gold', 'Silver', 'Crystal', 'Ruby', 'Amber'];
const SERVERS = {
  serverId: '1400000000000000001',
  otherServerId: '1410000000000000001',
  members: Object.fromEntries(NAMES.map((name, index) => [name, `130000000000000000${index + 1}`])),
};
const ROLE_ID = '1420000000000000001';
const COMMAND_FIELDS = ['name', 'type', 'required', 'options', 'choices', 'value'];

type Messages = Record<string, Message>;

/**
 * Plays the present format's fixture through the bot, and fails if its folder is there already. Add play for any new
 * record, then run: MAKE_FIXTURE=1 npm test -- released-format -t 'makes the fixture'
 */
export async function makeFixture() {
  const settings = { turnSeconds: 840, challengeSeconds: 840, logLevel: 'debug' as const };
  const world = await startWorld({ isHurried: true, isNewServer: true, settings });
  const { players, otherGuild } = moveInto(world, { ...SERVERS, prize: { roleId: ROLE_ID } });
  await world.restart();
  const messages = {
    ...(await playAlone(world, players)),
    ...(await playOnServer(world, players)),
    ...(await playElsewhere(world, players, otherGuild)),
    ...(await playEachOther(world, players)),
  };
  const [holder] = world.guild.holdersOf({ id: ROLE_ID });
  const posted = {
    ...SERVERS,
    prize: { roleId: ROLE_ID, holder },
    commands: JSON.parse(JSON.stringify(world.standIn.commands(), COMMAND_FIELDS)),
    messages: Object.fromEntries(
      Object.entries(messages).map(([name, message]) => {
        const { id, channel_id, flags, visibleTo, components } = world.standIn.current(message);
        return [name, { id, channel_id, flags, visibleTo, components }];
      }),
    ),
  };
  await world.stop();
  expect(world.logs.filter(({ msg }) => msg === 'Refused')).toEqual([]);

  const file = (name: string) => fixture(FORMAT_VERSION, name);
  mkdirSync(file(''));
  writeFileSync(file('posted.json'), `${JSON.stringify(posted)}\n`);
  copyFileSync(world.databaseFile, file('tallgrass.sqlite'));
  await runBackup({ databaseUrl: `sqlite://${world.databaseFile}`, file: file('tallgrass.backup') });
}

async function playAlone(world: World, [red, blue, green, gold, , , , amber]: Member[]): Promise<Messages> {
  await playOut(red, await run(red, 'learn'));
  const lesson = await run(red, 'learn');

  await pickTeam(green, 'Mewtwo', 'Dratini', 'Zapdos', 'Moltres', 'Articuno', 'Lapras');
  await green.command('team save', { name: 'Birds' });
  const won = await winInTower(green);
  const encounter = await tap(green, won, CATCH, CATCH_ONE);
  const tower = await tap(green, await run(green, 'tower climb', { play: 'turns' }), ATTACK);

  const practised = await playOut(gold, await run(gold, 'practice', { difficulty: 'easy' }));
  const retry = await tap(gold, practised, REPLAY, NEXT, RETRY);
  const practice = await tap(gold, await run(gold, 'practice', { difficulty: 'easy' }), ATTACK);

  await solveDaily(world, red);
  const puzzle = await tap(blue, await run(blue, 'daily'), ATTACK);
  const stage = await followLine(world, blue, { to: 2 });
  const expedition = await tap(green, await setOff(green), BY_TURNS, ATTACK);

  await playOut(amber, await run(amber, 'daily'));
  await setOff(amber);
  await erase(amber);
  const editor = await tap(blue, await run(blue, 'pick-team'), RANDOM_TEAM);
  return { lesson, won, encounter, tower, retry, practice, puzzle, stage, expedition, editor };
}

async function playOnServer(
  world: World,
  [red, blue, green, gold, silver, crystal, ruby]: Member[],
): Promise<Messages> {
  // Its clocks go forward before the next week's tournament.
  await red.command('settings timezone', { zone: 'America/New_York' });
  await red.command('settings turn-time', { seconds: 600 });
  const home = await setHome(world, { hour: 9 });
  await green.click(home, PING_ME);
  await ruby.command('language', { language: 'fr' });
  await red.command('mod ban', { member: ruby, reason: 'Spam' });
  await tap(red, await run(red, 'mod reset-ladder', { game: 'pokemon' }), /^reset-ladder:/);
  await blue.command('block', { member: crystal });

  const gyms = await run(red, 'gym');
  const fights: [Member, string][] = [
    [silver, 'set'],
    [gold, 'set'],
    [crystal, 'rotate'],
    [crystal, 'optimise'],
    [silver, 'optimise'],
  ];
  for (const [member, mode] of fights) await tap(member, (await enter(member, mode)).message, FIGHT);
  const gymPicker = (await enter(blue, 'optimise')).message;

  const prize = { 'prize-role': { id: ROLE_ID } };
  await start(world, [blue, green], { name: 'Spring Cup', teams: 'dealt', ...prize });
  await beat(world, blue, green);
  const weekly = { name: 'Monday Cup', teams: 'dealt', 'round-minutes': 1440, 'starts-in': 60, weekly: true };
  const announcement = await start(world, [red, green], { ...weekly, ...prize });
  await tap(red, announcement, PLAY, RANDOM_LINE, SEAL);
  const roundPicker = await tap(green, announcement, PLAY, RANDOM_LINE);
  await delivered(world);
  return { home, gyms, gymPicker, announcement, roundPicker };
}

async function playElsewhere(world: World, players: Member[], guild: World['guild']): Promise<Messages> {
  const [red, blue, , gold, silver] = players;
  for (const member of [gold, silver]) member.installApp();
  const chatDuel = await sendDuel(world, gold.inDmWith(silver));

  const entrants = [red, blue].map((member) => member.in(guild.general));
  const there = { ...world, guild, red: entrants[0] };
  await start(there, entrants, { name: 'Away Cup', format: 'swiss', teams: 'dealt' });
  return { chatDuel, tournament: await getUnderWay(there, entrants[0], entrants[1]) };
}

async function playEachOther(world: World, [red, blue, green, gold, silver, crystal]: Member[]): Promise<Messages> {
  const duel = await sendDuel(world, red, { opponent: blue, ranked: true });
  const openDuel = await sendDuel(world, silver);
  const duelPicker = await tapLine(crystal, await startPicking(crystal, { opponent: gold }), [0]);

  const battle = await startBattle(world, gold, silver, { ranked: true, teams: 'dealt' });
  await press(battle, [gold, ATTACK], [silver, ATTACK], [gold, ATTACK]);
  const challenge = await run(crystal, 'challenge', { opponent: green, teams: 'dealt' });
  const risk = await tap(blue, await run(blue, 'risk', { play: 'turns' }), ROLL);
  const draft = await tap(green, await run(red, 'risk', { opponent: green }), ACCEPT);

  // As if the bot had been killed between a rated game's commit and the update of its boards.
  const rated = await sendDuel(world, green, { opponent: gold, ranked: true });
  await world.app.service.boardUpdater.stop();
  const finishedDuel = await answerDuel(world, gold, rated);
  return { duel, openDuel, duelPicker, battle, challenge, risk, draft, finishedDuel };
}
