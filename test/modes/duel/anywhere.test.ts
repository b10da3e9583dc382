import { expect, test } from 'vitest';
import { DUEL_AGAIN, offers, PICK, RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { buttonsOf } from '../../../src/playground/stand-in/stand-in.js';
import { DAY, run, tap } from '../../game/helpers.js';
import { closes, recordOf } from '../../support/facts.js';
import { reasonFor } from '../../support/matchers.js';
import { addPlaces, WITHOUT_BOT } from '../../support/places.js';
import { expectRefusal } from '../../support/play.js';
import { startWorld } from '../../support/world.js';
import { HOUR, sendDuel } from './helpers.js';

/** Without the bot, Pick answers on the card itself, and the picker follows. */
async function sealAnswer(world, member, card) {
  const { followUps } = await member.click(card, PICK);
  await world.settled();
  expect(followUps.map(({ visibleTo }) => visibleTo)).toEqual([member.id]);
  const sealed = await member.click(await tap(member, followUps[0], RANDOM_LINE), SEAL);
  await world.settled();
  return sealed;
}

test.each(WITHOUT_BOT)(
  '%s: a duel from the menu is answered a day later by a friend with no install',
  async (where) => {
    const world = await startWorld();
    const { red, blue } = addPlaces(world).seatedIn(where);
    const picker = await red.userCommand('Challenge', blue);
    expect(picker.private).toBe(true);
    const sent = await red.click(await tap(red, picker.message, RANDOM_LINE), SEAL);
    expect([sent.private, sent.pinged]).toEqual([false, [blue.id]]);

    await world.passTime(DAY + HOUR);
    expect(blue.notifications()).toHaveLength(1);
    const result = await sealAnswer(world, blue, sent.message);
    expect([result.private, result.pinged]).toEqual([false, [red.id]]);
    await closes(world, sent.message);
    expect((await recordOf(world, blue)).toSorted((one, other) => one - other)).toEqual([0, 0, 1]);
    expect((await blue.click(await tap(blue, result.message, DUEL_AGAIN, RANDOM_LINE), SEAL)).pinged).toEqual([red.id]);
  },
);

test("Challenge keeps a server's rules, and answers for the caller, the bot and other bots", async () => {
  const world = await startWorld();
  const { red, blue, guild, standIn } = world;
  expect(offers((await red.userCommand('Challenge', blue)).message, RANDOM_LINE)).toBe(true);
  await expectRefusal(world, () => red.userCommand('Challenge', red), 'challenge-self');
  const robot = guild.addMember({ name: 'Robot', bot: true });
  await expectRefusal(world, () => red.userCommand('Challenge', robot), 'challenge-bot');
  expect(offers((await red.userCommand('Challenge', standIn.bot)).message, /^deal:/)).toBe(true);
  await guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }).command('mod ban', { member: blue });
  await expectRefusal(world, () => blue.userCommand('Challenge', red), 'banned');
});

test('a duel that lapsed out of reach says so at the next click, days later', async () => {
  const world = await startWorld();
  const { red, blue } = addPlaces(world).seatedIn('group');
  const card = await sendDuel(world, red, { opponent: blue });
  await world.passTime(3 * DAY);
  expect(await blue.click(card, PICK)).toBeRefused('challenge-expired');
  expect(buttonsOf(world.standIn.current(card))).toEqual([]);
});

test('each chat has duels of its own, and an answer from elsewhere does not claim to have told anyone', async () => {
  const world = await startWorld();
  const { seatedIn } = addPlaces(world);
  const [group, bare] = [seatedIn('group'), seatedIn('bare')];
  await expectRefusal(world, () => group.red.command('challenge', { play: 'sealed', ranked: true }), 'server-only');
  await sendDuel(world, group.red, { opponent: group.blue });
  const picker = await tap(world.blue, await run(world.blue, 'battle resume'), PICK, RANDOM_LINE);
  const result = await world.blue.click(picker, SEAL);
  await world.settled();
  expect(reasonFor(result)).toBe('duel-untold');
  expect([result.pinged, result.followUps.map(({ visibleTo }) => visibleTo)]).toEqual([[], [world.blue.id]]);
  await expectRefusal(world, () => world.blue.click(result.message, DUEL_AGAIN), 'rematch-elsewhere');

  await sendDuel(world, group.red);
  const copy = await run(bare.red, 'battle resume');
  await expectRefusal(world, () => bare.blue.click(copy, PICK), 'challenge-elsewhere');
  expect(offers(await sendDuel(world, bare.red), PICK)).toBe(true);
});

test("a server's duel that is answered in a group DM still pings its challenger at home", async () => {
  const world = await startWorld();
  const { red, blue } = world;
  const away = addPlaces(world).seatedIn('group').red;
  await sendDuel(world, blue, { opponent: red });
  await sealAnswer(world, away, await run(away, 'battle resume'));
  const post = await world.standIn.waitForMessage(
    (message) => message.channel_id === blue.channel.id && offers(message, DUEL_AGAIN),
  );
  expect(post).toShow(`<@${blue.id}>`);
  expect(offers(await tap(blue, post, DUEL_AGAIN), RANDOM_LINE)).toBe(true);
});

test('a duel that Discord would keep private is refused at the start or at the seal, and nothing waits', async () => {
  const world = await startWorld();
  const { bare, seatedIn } = addPlaces(world);
  const { red, blue } = seatedIn('bare');
  const picker = await tap(red, (await red.userCommand('Challenge', blue)).message, RANDOM_LINE);
  bare.overwrite(bare.general, bare, { deny: ['UseExternalApps'] });
  await expectRefusal(world, () => red.click(picker, SEAL), 'forced-private');
  await expectRefusal(world, () => red.userCommand('Challenge', blue), 'forced-private');
  await expectRefusal(world, () => world.blue.command('battle resume'), 'nothing-to-resume');
});

test('a challenge that Discord makes private with no warning is taken back, and its sender is told', async () => {
  const world = await startWorld();
  const { red, blue } = addPlaces(world).seatedIn('bare');
  world.standIn.faults.forcePrivateAnswers(red.channel);
  const picker = await tap(red, (await red.userCommand('Challenge', blue)).message, RANDOM_LINE);
  for (const send of [
    () => red.click(picker, SEAL),
    () => red.command('challenge', { opponent: blue }),
    () => red.command('risk', { opponent: blue }),
  ]) {
    const sent = await send();
    await world.settled();
    expect(sent).toBeRefused('forced-private');
    await closes(world, sent.message);
    await expectRefusal(world, () => world.blue.command('battle resume'), 'nothing-to-resume');
  }
});
