import { expect, onTestFinished, test } from 'vitest';
import { ACCEPT, ATTACK, CANCEL, ERASE, EVEN_MATCH, offers } from '../../../scripts/buttons.js';
import { battleOn, closes, gameBehind } from '../../support/facts.js';
import { bold, t } from '../../support/phrases.js';
import { expectRefusal, labels, pickTeam, startBattle } from '../../support/play.js';
import { postgresWanted, startPostgres } from '../../support/postgres.js';
import { startWorld } from '../../support/world.js';

async function pressTogether(settings) {
  const world = await startWorld({ settings });
  const { red, guild } = world;
  await pickTeam(red, 'Magikarp');
  const { message, pinged } = await red.command('challenge');
  expect(pinged).toEqual([]);
  expect(labels(message)).toEqual(['Accept', 'Even match', 'Cancel']);
  expect((await gameBehind(world, message)).favourite).toBeUndefined();

  await world.settled();
  const crowd = 'ABCDEF'.split('').map((name) => guild.addMember({ name }));
  const answers = await Promise.all(crowd.map((one, at) => one.click(message, at < 4 ? EVEN_MATCH : ACCEPT)));
  await world.settled();
  const taker = answers.findIndex((answer) => !answer.private);
  expect((await battleOn(world, answers[taker].message)).names).toEqual(['Red', 'ABCDEF'[taker]]);
  expect(red.notifications().map((notification) => notification.pinged)).toEqual([[red.id]]);
  for (const answer of answers.toSpliced(taker, 1)) expect(answer).toBeRefused('challenge-taken');
  expect(await crowd[taker].click(message, ACCEPT)).toBeRefused('challenge-started');
}

test('an open challenge pings nobody and has no favourite, and of those who press together one plays', () =>
  pressTogether({}));

test.skipIf(!postgresWanted)('so it is on PostgreSQL', { timeout: 120_000 }, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  await pressTogether({ databaseUrl: postgres.url });
});

test('it cannot be taken by its challenger, by someone in a battle or on another server, and stays open', async () => {
  const world = await startWorld();
  const { red, blue, green, guild, standIn } = world;
  const { message } = await red.command('challenge', { teams: 'dealt', ranked: true });
  await expectRefusal(world, () => red.click(message, ACCEPT), 'own-challenge');
  await expectRefusal(world, () => blue.click(message, CANCEL), 'spectator');
  await startBattle(world, blue, green);
  await expectRefusal(world, () => blue.click(message, ACCEPT), 'busy');

  const elsewhere = standIn.addGuild();
  const resumed = await elsewhere.addMember({ name: 'Red', id: red.id }).command('battle resume');
  const stranger = elsewhere.addMember({ name: 'Stranger' });
  await expectRefusal(world, () => stranger.click(resumed.message, ACCEPT), 'challenge-elsewhere');
  expect(offers((await guild.addMember({ name: 'Gold' }).click(message, ACCEPT)).message, ATTACK)).toBe(true);
});

test('it can be cancelled, expires, and goes with its erased challenger', async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const open = async () => (await red.command('challenge')).message;
  expect(await red.click(await open(), CANCEL)).toShow(t('challenge-open-cancelled', { challenger: bold('Red') }));

  const late = await open();
  await world.settled();
  world.skip(3600);
  const answer = await blue.click(late, ACCEPT);
  await world.settled();
  expect(answer).toBeRefused('challenge-expired');
  expect(answer).toShow(t('challenge-open-expired', { challenger: bold('Red') }));

  const erased = await open();
  await world.settled();
  await red.click((await red.command('privacy delete')).message, ERASE);
  await closes(world, erased);
  expect(await blue.click(erased, ACCEPT)).toBeRefused('challenge-gone');
});
