import { expect, test } from 'vitest';
import { NEXT } from '../../scripts/buttons.js';
import { DAY, solveDaily } from '../game/helpers.js';
import { winRanked } from '../support/ladders.js';
import { t } from '../support/phrases.js';
import { expectRefusal } from '../support/play.js';
import { startWorld } from '../support/world.js';

async function moderatedWorld() {
  const world = await startWorld();
  return { world, ...world, mod: world.guild.addMember({ name: 'Jenny', permissions: ['ModerateMembers'] }) };
}

test.each([
  ['mod remove', 'ladder-hidden'],
  ['mod ban', 'ladder-banned'],
] as const)('after /%s, only its member is told why they are not on /ladder', async (command, sentence) => {
  const { world, red, blue, green, mod } = await moderatedWorld();
  await winRanked(world, blue, red);
  const earlier = await blue.command('ladder');
  expect(earlier.private).toBe(false);
  await mod.command(command, { member: blue });
  expect(await blue.command('ladder')).toShow(t(sentence));
  expect(await blue.click(earlier.message, /^season:/)).toShow(t(sentence));
  for (const message of green.messages()) expect(JSON.stringify(message)).not.toContain(t(sentence));
});

test('nobody is "removed" whom no ladder shows', async () => {
  const { world, red, blue, green, mod } = await moderatedWorld();
  const refused = (member) => expectRefusal(world, () => mod.command('mod remove', { member }), 'not-listed');
  await green.command('daily');
  await refused(green);
  await solveDaily(world, green);
  world.skip(3 * DAY);
  await refused(green);

  await winRanked(world, blue, red);
  expect(await mod.command('mod remove', { member: blue })).toShow(t('mod-effect-remove'));
  await refused(blue);
  await mod.command('mod ban', { member: red, length: 'day' });
  await refused(red);
});

test('people are named as well as mentioned, even after leaving, and a name stays text', async () => {
  const { guild, mod } = await moderatedWorld();
  const pest = guild.addMember({ name: '*Gary*' });
  const named = `**\\*Gary\\*** (<@${pest.id}>)`;
  expect((await mod.command('mod ban', { member: pest })).text).toContain(named);
  await mod.command('block', { member: pest });
  guild.removeMember(pest);
  const { text } = await mod.command('mod log');
  expect(text).toContain(named);
  expect(text).toContain(`**Jenny** (<@${mod.id}>)`);
  expect((await mod.command('unblock')).text).toContain(named);
});

test('a long list of blocks has pages, and still shows when Discord gives no names', async () => {
  const { guild, red, standIn } = await startWorld({ expectTrouble: true });
  const pests = Array.from({ length: 11 }, (_, n) => guild.addMember({ name: `Pest ${n + 1}` }));
  for (const member of pests) await red.command('block', { member });
  const mend = standIn.faults.failRequests({ status: 503, times: Infinity, match: ({ method }) => method === 'GET' });
  const first = await red.command('unblock');
  expect(first.text.match(/<@\d+>/g)).toEqual(pests.slice(0, 10).map(({ id }) => `<@${id}>`));
  mend();
  expect(await red.click(first.message, NEXT)).toShow('Pest 11');
});
