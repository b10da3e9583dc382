import { expect, test } from 'vitest';
import { AUTO, ERASE, LOG } from '../../scripts/buttons.js';
import { allRows, erase, gameIdOf, gameOf, run, trainerOf } from '../game/helpers.js';
import { beat, start } from '../modes/tournament/helpers.js';
import { afterHousekeeping, rowsNaming } from '../support/erasure.js';
import { t } from '../support/phrases.js';
import { press, startBattle } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';
import { PATIENCE, sideDoor } from './helpers.js';

const HOUR = 3600;

const moderatorIn = ({ guild, red }: World) => guild.addMember({ name: 'Red', id: red.id, owner: true });

/** Wanderer has a finished ranked battle, a live one, a tournament title and an entry in the moderation log. */
async function played() {
  const world = await startWorld({ expectTrouble: true, isHurried: true, standIn: { deadlineMs: PATIENCE.timeout } });
  const { blue, green, guild } = world;
  const leaver = guild.addMember({ name: 'Wanderer' });
  await start(world, [leaver, green]);
  await beat(world, leaver, green);
  for (const command of ['mod ban', 'mod unban']) await moderatorIn(world).command(command, { member: leaver });
  const ranked = await press(await startBattle(world, leaver, blue, { ranked: true }), [leaver, AUTO], [blue, AUTO]);
  const live = await startBattle(world, leaver, green, { ranked: true });
  await world.settled();
  return { world, leaver, ranked, live, door: sideDoor(world.databaseFile) };
}

test.each(['game', 'shelf', 'trainer', 'standing', 'ranking', 'circuit', 'circuit-index', 'mod-log', 'mod-mentions'])(
  'with a damaged %s, the player is told that some data may remain, and the scan finishes the job',
  async (table) => {
    const { world, leaver, door } = await played();
    const keys = await rowsNaming(world, leaver.id);
    const key = keys.find((each) => each.replace('tallgrass:', '').startsWith(`${table}:`));
    await door.write(key, (await door.read(key)).slice(0, -1));
    expect(await leaver.click(await run(leaver, 'privacy delete'), ERASE)).toShow(t('privacy-erasing'));

    await afterHousekeeping(world);
    expect(await rowsNaming(world, leaver.id, 'Wanderer')).toEqual([]);
    expect(await world.blue.command('ladder')).toShow('Blue');
  },
);

test('behind a damaged index, opponents keep their games without the name, and win the live one', async () => {
  const { world, leaver, ranked, live, door } = await played();
  const liveId = gameIdOf(live);
  await door.write(`shelf:${leaver.id}`, 'scribble');
  await leaver.click(await run(leaver, 'privacy delete'), ERASE);
  await afterHousekeeping(world);
  expect(await world.blue.click(ranked, LOG)).toShow(t('character-former-trainer'), 'Blue');
  expect(await gameOf(world, live)).toMatchObject({ id: liveId, result: { winner: 1, forfeit: true } });
  expect(await trainerOf(world, world.green)).toMatchObject({ liveBattles: [] });
});

test('the routine scan finds what lost indexes hid, and a lapsed decline, and spares a player who came back', async () => {
  const { world, leaver, door } = await played();
  const { red, blue } = world;
  await red.click(await run(leaver, 'risk', { opponent: red }), 'Decline');
  await world.settled();
  for (const table of ['shelf', 'trainer', 'tallgrass:circuit-index', 'tallgrass:mod-mentions']) {
    await door.query('DELETE FROM keyv WHERE key = ?', `${table}:${leaver.id}`);
  }
  await erase(leaver.inDm());
  await erase(blue);
  await press(await startBattle(world, red, blue, { ranked: true }), [red, AUTO], [blue, AUTO]);
  const ofBlue = async () => (await allRows(world)).filter(({ key }) => key.endsWith(blue.id));
  const before = await ofBlue();
  expect(await rowsNaming(world, leaver.id)).not.toEqual([]);

  await afterHousekeeping(world, 2 * HOUR);
  expect(await rowsNaming(world, leaver.id, 'Wanderer')).toEqual([]);
  expect(await rowsNaming(world, 'erasure-check')).toEqual([]);
  expect(await ofBlue()).toEqual(before);
  expect(await trainerOf(world, blue)).toBeDefined();
  expect((await red.command('ladder')).text).toContain('Blue');
});

test('an ended ban is swept, and takes with it what it held back from an erasure', async () => {
  const world = await startWorld();
  const { blue, green } = world;
  for (const member of [blue, green]) {
    await member.command('risk');
    await moderatorIn(world).command('mod ban', { member, length: 'day', reason: `rude ${member.id}` });
  }
  await erase(blue);
  await afterHousekeeping(world, 23 * HOUR);
  expect(await rowsNaming(world, 'tallgrass:ban:')).toHaveLength(2);

  await afterHousekeeping(world, 2 * HOUR);
  await expect.poll(() => rowsNaming(world, 'tallgrass:ban:', 'bannedUntil', blue.id), PATIENCE).toEqual([]);
  expect(await moderatorIn(world).command('mod log')).toShow(`rude ${green.id}`, t('mod-erased-member'));
});

test("an erased moderator's id goes once their actions have left the log", async () => {
  const world = await startWorld({ tickMs: 1000 });
  const { blue, guild } = world;
  const leaver = guild.addMember({ name: 'Wanderer', owner: true });
  await leaver.command('mod ban', { member: blue });
  await erase(leaver);
  for (let actions = 0; actions < 50; actions++) await moderatorIn(world).command('mod ban', { member: blue });
  expect(await rowsNaming(world, leaver.id)).toEqual([]);
});
