import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DUEL_AGAIN, offers, PICK, RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { allRows, DAY, erase, gameIdOf, gameOf, tap } from '../../game/helpers.js';
import { closes, recordOf } from '../../support/facts.js';
import { runBackup } from '../../../src/cli/backup.js';
import { runRestore } from '../../../src/cli/restore.js';
import { expectRefusal, smallPack } from '../../support/play.js';
import { postgresWanted, startPostgres } from '../../support/postgres.js';
import { startWorld } from '../../support/world.js';
import { answerDuel, exportOf, lineOn, poolOn, sendDuel, startPicking, tapLine } from './helpers.js';

const played = async (world, member) => (await recordOf(world, member)).reduce((sum, count) => sum + count);
const rowsNaming = async (world, { id }) =>
  (await allRows(world)).filter(({ key, value }) => (key + value).includes(id));

test('nothing that anyone else can get differs with the line that was sealed', async () => {
  async function seenByOthers(line: number[]) {
    const world = await startWorld({ tickMs: 0, settings: { logLevel: 'debug', pictures: true } });
    const { red, blue, green } = world;
    const picked = await tapLine(red, await startPicking(red, { opponent: blue }), line);
    expect(JSON.stringify(await exportOf(world, blue))).not.toContain(red.id);
    const card = await tap(red, picked, SEAL);
    const id = gameIdOf(card);
    await world.passTime(DAY + 60);
    await blue.click(card, PICK);
    await blue.command('battle resume');
    for (const customId of [`details:${id}`, `log:${id}:0:open`, `replay:${id}:0:open`, `review:${id}`])
      expect(await blue.click(card, { customId })).toBeRefused('game-gone');
    expect((await exportOf(world, red)).games[0].terms.line).toEqual(line);
    const shown = [...blue.messages(), ...green.messages()];
    expect(shown.flatMap(({ attachments }) => attachments).map(({ filename }) => filename)).not.toContainEqual(
      expect.stringMatching(/png$/),
    );
    const logs = world.logs.map((entry) => ({ ...entry, time: undefined })).filter((entry) => 'name' in entry);
    const seen = [
      shown.map(({ content, embeds, components }) => [content, embeds, components]),
      (await exportOf(world, blue)).games,
      logs,
    ];
    // Discord's ids differ from one world to the next.
    return JSON.stringify(seen).replace(/\d{17,20}/g, 'id');
  }
  expect(await seenByOthers([9, 8, 7, 6, 5])).toBe(await seenByOthers([4, 6, 9, 7, 8]));
});

test('two devices share one pool, and the first Seal is the one that counts', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const phone = await tap(red, await startPicking(red, { opponent: blue }), RANDOM_LINE);
  const laptop = await tap(red, await startPicking(red, { opponent: blue }), RANDOM_LINE);
  expect(gameIdOf(laptop)).toBe(gameIdOf(phone));
  expect(lineOn(laptop)).not.toEqual(lineOn(phone));
  const pool = await poolOn(world, phone);
  const card = await tap(red, phone, SEAL);
  await expectRefusal(world, () => red.click(laptop, SEAL), 'duel-sealed');

  const [first, second] = [await tap(blue, card, PICK, RANDOM_LINE), await tap(blue, card, PICK, RANDOM_LINE)];
  const { setup } = await gameOf(world, await tap(blue, second, SEAL));
  await expectRefusal(world, () => blue.click(first, SEAL), 'duel-played');
  expect(setup.sides.map(({ team }) => team.map(({ species }) => species.name))).toEqual(
    [phone, second].map((picker) => lineOn(picker).map((place) => pool.species[place].name)),
  );
  const stale = await blue.click(card, PICK);
  expect([stale.type, offers(stale.message, DUEL_AGAIN)]).toEqual(['update', true]);
});

async function sealTogether(settings) {
  const world = await startWorld({ settings });
  const { red, guild } = world;
  const picker = await tap(red, await startPicking(red), RANDOM_LINE);
  const doubled = await Promise.all([red.click(picker, SEAL), red.click(picker, SEAL)]);
  expect(doubled.find((answer) => answer.private)).toBeRefused('duel-sealed');
  const card = doubled.find((answer) => !answer.private).message;
  await world.settled();

  const crowd = 'ABCD'.split('').map((name) => guild.addMember({ name }));
  const pickers = await Promise.all(crowd.map((one) => tap(one, card, PICK, RANDOM_LINE)));
  const answers = await Promise.all(
    crowd.flatMap((one, at) => [one.click(pickers[at], SEAL), one.click(pickers[at], SEAL)]),
  );
  await world.settled();
  const first = answers.findIndex((answer) => !answer.private);
  for (const [at, answer] of answers.entries())
    if (at !== first) expect(answer).toBeRefused(at >> 1 === first >> 1 ? 'duel-played' : 'duel-taken');
  expect([await played(world, red), await played(world, crowd[first >> 1])]).toEqual([1, 1]);
  expect(red.notifications()).toHaveLength(1);
}

test('a doubled Seal sends one duel, and of several who answer together one plays', () => sealTogether({}));

test.skipIf(!postgresWanted)('so it is on PostgreSQL', { timeout: 120_000 }, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  await sealTogether({ databaseUrl: postgres.url });
});

test.each(['red', 'blue'])('erasing %s closes a duel that waits and one being picked, at no cost', async (who) => {
  const world = await startWorld();
  const { red, blue } = world;
  const card = await sendDuel(world, red, { opponent: blue, ranked: true });
  const answer = await tap(blue, card, PICK, RANDOM_LINE);
  const draft = await tap(blue, await startPicking(blue, { opponent: red }), RANDOM_LINE);
  await erase(world[who]);
  await closes(world, card);
  expect(await rowsNaming(world, world[who])).toEqual([]);
  for (const picker of [answer, draft]) await expectRefusal(world, () => blue.click(picker, SEAL), 'challenge-gone');
  await world.passTime(2 * DAY);
  expect(blue.notifications()).toHaveLength(1);
  expect([...(await rowsNaming(world, red)), ...(await rowsNaming(world, blue))]).toEqual([]);
});

test('a duel whose last hours were lost to an outage gets another day', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const card = await sendDuel(world, red, { opponent: blue });
  await world.stop();
  world.skip(3 * DAY);
  await world.restart();
  await world.passTime(DAY - 3600);
  expect(offers(await tap(blue, card, PICK), RANDOM_LINE)).toBe(true);
  await world.passTime(2 * 3600);
  await expectRefusal(world, () => blue.click(card, PICK), 'challenge-gone');
});

test('a waiting duel comes back from a backup, and keeps its pool under another pack', async () => {
  const world = await startWorld();
  const { red, blue, folder } = world;
  const card = await sendDuel(world, red, { opponent: blue });
  await world.stop();
  const [file, copy] = [join(folder, 'duel.backup'), join(folder, 'copy.sqlite')];
  await runBackup({ databaseUrl: `sqlite://${world.databaseFile}`, file, force: false });
  await runRestore({ databaseUrl: `sqlite://${copy}`, file, force: true });
  await world.restart({ databaseUrl: `sqlite://${copy}`, ...smallPack() });
  expect(offers(await answerDuel(world, blue, card), DUEL_AGAIN)).toBe(true);
  expect(await played(world, red)).toBe(1);
});
