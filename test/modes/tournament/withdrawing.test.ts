import { expect, test } from 'vitest';
import { JOIN, LEAVE, PLAY } from '../../../scripts/buttons.js';
import { knockoutView } from '../../../src/modes/tournament/views/knockout.js';
import { allRows, DAY, erase, run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { forfeit } from '../../support/play.js';
import {
  announcementOf,
  beat,
  championOf,
  delivered,
  gamesInHand,
  getUnderWay,
  open,
  pass,
  postsIn,
  pressPlay,
  ROUND_SECONDS,
  start,
  startHurriedWorld,
} from './helpers.js';

async function leave(member) {
  await tap(member, await tap(member, await run(member, 'tournament status'), LEAVE), LEAVE);
}

async function fourPlayers(options = {}) {
  const world = await startHurriedWorld();
  const members = {
    Red: world.red,
    Blue: world.blue,
    Green: world.green,
    Gold: world.guild.addMember({ name: 'Gold' }),
  };
  await start(world, Object.values(members), options);
  return { world, members };
}

test.each([
  { next: 'nothing', isChampion: true },
  { next: 'a disqualification', isChampion: false },
  { next: 'a disqualification and an erasure', isChampion: false },
])('a Swiss leader wins their last game and leaves, and $next follows', async ({ next, isChampion }) => {
  const { world, members } = await fourPlayers({ format: 'swiss' });
  for (let round = 1; round <= 3; round++) {
    const games = gamesInHand(await delivered(world));
    const opponent = games.find((pair) => pair.includes('Gold')).find((name) => name !== 'Gold');
    await beat(world, members.Gold, members[opponent]);
    if (round === 3) {
      await leave(members.Gold);
      if (!isChampion) await world.red.command('tournament disqualify', { member: members.Gold });
      if (next.endsWith('erasure')) await erase(members.Gold);
    }
    await beat(world, ...games.find((pair) => !pair.includes('Gold')).map((name) => members[name]));
  }
  const champion = championOf(await delivered(world));
  expect(isChampion ? ['Gold'] : ['Red', 'Blue', 'Green']).toContain(champion);
});

test.each(['left', 'disqualified'])('a knockout shows at once that a winner is out: %s', async (reason) => {
  const { world, members } = await fourPlayers();
  await beat(world, members.Gold, world.red);
  if (reason === 'left') await leave(members.Gold);
  else await world.red.command('tournament disqualify', { member: members.Gold });
  expect(await announcementOf(world)).toShow(t('tournament-withdrawn', { player: 'Gold', reason }));
  const [semiFinals, final] = JSON.parse(knockoutView.scene(t, await delivered(world), 0).key())[2].columns;
  expect([semiFinals.matches[0][1], final.matches]).toMatchObject([{ name: 'Gold', state: 'out' }, [[null, null]]]);
});

test('a final won by someone who was banned during it says so, and does not tell of the ban', async () => {
  const world = await startHurriedWorld();
  const { guild, blue, green } = world;
  await start(world, [blue, green]);
  const battle = await getUnderWay(world, blue, green);
  await guild.addMember({ name: 'Mod', owner: true }).command('mod ban', { member: blue });
  await forfeit(world, green, battle);
  expect(championOf(await delivered(world))).toBeUndefined();
  expect(postsIn(world).at(-1)).toShow(t('tournament-no-champion-disqualified', { player: 'Blue' }));
});

test('erasure does not lift a disqualification, which is forgotten when entries close', async () => {
  const world = await startHurriedWorld();
  const { red, blue, green, standIn } = world;
  const announcement = await open(world, [red, blue, green]);
  await red.command('tournament disqualify', { member: green });
  await erase(green);
  expect(await green.click(announcement, JOIN)).toBeRefused('disqualified');
  const [file] = (await run(green, 'privacy export')).attachments;
  expect(JSON.parse(String(standIn.file(file.id).data)).tournaments).toMatchObject([{ barredFrom: ['Cup'] }]);
  await red.command('tournament start');
  await delivered(world);
  expect(JSON.stringify(await allRows(world))).not.toContain(green.id);
});

test('a channel limit does not stop a tournament in its own channel, and holds in the others', async () => {
  const world = await startHurriedWorld();
  const { red, blue, guild } = world;
  const announcement = await open(world, [red]);
  await red.select(await run(red, 'settings channels'), guild.addChannel({ name: 'arena' }));
  await blue.click(announcement, JOIN);
  await red.command('tournament start');
  expect(await pressPlay(blue.in(guild.addChannel({ name: 'quiet' })))).toBeRefused('wrong-channel');
  expect(championOf(await beat(world, blue, red))).toBe('Blue');
});

test('a new account cannot join by default, and its age is checked again when it checks in', async () => {
  const world = await startHurriedWorld();
  const { red, guild } = world;
  const newcomer = guild.addMember({ name: 'New', createdAt: world.app.service.clock() - 1000 * DAY });
  const announcement = await open(world, [red]);
  expect(await newcomer.click(announcement, JOIN)).toBeRefused('account-too-new');
  await red.command('settings account-age', { days: 0 });
  await newcomer.click(announcement, JOIN);
  await red.command('tournament start');
  await red.command('settings account-age', { days: 7 });
  expect(await newcomer.click(await announcementOf(world), PLAY)).toBeRefused('account-too-new');
  await pressPlay(red);
  expect(championOf(await pass(world, ROUND_SECONDS))).toBe('Red');
});
