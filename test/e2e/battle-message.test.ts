import { expect, test } from 'vitest';
import { gameOnShow } from '../../src/game/players/history.js';
import { translator } from '../../src/i18n/translator.js';
import { type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { replayView } from '../../src/views/battle/log.js';
import { gameView } from '../../src/views/game.js';
import { bothPress, gameIdOf, gameOf, run, tap } from '../game/helpers.js';
import { t } from '../support/phrases.js';
import { forfeit, labels, pickTeam, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

const fieldsOf = ({ embeds }: Message) => embeds[0].fields;

async function duel(ours: string, theirs: string, options = {}) {
  const world = await startWorld({ settings: smallPack() });
  await pickTeam(world.red, ...ours.split(' '));
  await pickTeam(world.blue, ...theirs.split(' '));
  return { world, battle: await startBattle(world, world.red, world.blue, { mode: 'set', ...options }) };
}

test.each([
  ['Cinder', 'Pebble', '-# Atk 22 − Def 4 makes 18.'],
  // 13.75 − 3 rounds up to 11, and half of that to 6.
  ['Cinder', 'Puddle', '-# ⅝ of Atk 22 − ¼ of Def 12 makes 11, ×0.5 for type, halved as 6 is under Def.'],
  ['Sprout', 'Shell', '-# Def 40 blocks all but ¼ of Atk 8, which makes 2, ×2 for type, halved as 4 is under Def.'],
  ['Pebble Puddle Cinder', 'Pebble', '-# Atk 22 − Def 4 makes 18, ×1.5 for Pokédex (75% to 50%).'],
  ['Cinder', 'Pebble', '**Pebble** fainted, too slow to strike.'],
  ['Shell', 'Cinder', '**Cinder** fainted.'],
])('%s against %s says: %s', async (ours, theirs, said) => {
  const { world, battle } = await duel(ours, theirs);
  const played = await bothPress(world.red, world.blue, battle, 'Attack');
  expect((await world.red.click(played, 'Details')).text).toContain(said);
});

test('a turn shows the fighters, the last turn and the outlook, and Auto is explained at first', async () => {
  const { world, battle } = await duel('Pebble Shell Sprout Cinder', 'Pebble Shell Sprout Puddle');
  expect(textOf(battle)).toContain('**Auto** attacks every turn for you');
  // Cinder is faster. Each hit takes 3 HP, and tiring 1 more.
  const next = await bothPress(world.red, world.blue, battle, 'Attack');
  expect(textOf(next).replaceAll('\u00a0', ' ').split('\n')).toEqual([
    '⚔️ Battle · Set · Turn 2',
    '🔴 **Cinder** · Lv 1 · Fire',
    '`████████░░` 16/20 HP · 3 more',
    '🔵 **Puddle** · Lv 1 · Water',
    '`█████████░` 26/30 HP · 3 more',
    '-# Last turn: 🔴 Cinder hit Puddle for 3 · 🔵 Puddle hit Cinder for 3 · both lost 1 HP',
    '-# **Next 3 turns** if the foe attacks: 💥 their losses, 💀 yours',
    '🔴 ⭐**Attack 💥0 💀0** · Special 💥0 💀0',
    // Blue's Special would send its Sprout to meet Cinder.
    '🔵 ⭐**Attack 💥0 💀0** · Special 💥0 💀1',
    '🔴 **Red** is choosing… · 🔵 **Blue** is choosing…',
    expect.stringMatching(/^-# Auto starts attacking for you <t:(\d+):R> \(<t:\1:T>\)$/),
  ]);
  const over = await forfeit(world, world.blue, next);
  expect(fieldsOf(await tap(world.red, over, 'Replay', 'Next')).at(-1)).toMatchObject({ name: 'Turn 1' });
});

test('the recap names who came in, and who was hit', async () => {
  const { world, battle } = await duel('Pebble Shell Sprout Cinder', 'Puddle');
  const next = await tap(world.blue, await tap(world.red, battle, 'Special'), 'Attack');
  expect(next).toShow('🔴 Sprout came in for Cinder', '🔵 Puddle hit Sprout for');
});

test('an outlook that reaches the end of the battle says how it ends', async () => {
  const { battle } = await duel('Pebble', 'Cinder');
  expect(textOf(battle).replaceAll('\u00a0', ' ')).toContain(
    '🔴 ⭐**Attack loses** · Special loses\n🔵 ⭐**Attack wins',
  );
});

test('Details is private, open to onlookers, and the same whatever has been chosen', async () => {
  const { world, battle } = await duel('Pebble Shell Sprout Cinder', 'Sprout Sprout Puddle');
  const before = await world.green.click(battle, 'Details');
  expect(before.private).toBe(true);
  expect(before).toShow('Cinder', 'Atk 22 · Def', 'Sprout', 'Shell', 'Pebble', 'Puddle', '¼ of Def 12');
  expect(before).toShow('🔴 Special would make the line Sprout, Cinder, Shell, Pebble', '🔵 Special would move nobody');
  expect(before).toShow('A fighter stays in until it faints', 'Auto attacks');
  await tap(world.red, battle, 'Special');
  expect((await world.blue.click(battle, 'Details')).text).toBe(before.text);
});

test('halves add up: HP falls by just what the last turn says', async () => {
  // Half a point from the hit and 1 from tiring, out of 5.
  const { world, battle } = await duel('Pebble', 'Pebble');
  expect(await bothPress(world.red, world.blue, battle, 'Attack')).toShow(
    '3.5/5 HP',
    'hit Pebble for 0.5',
    'both lost 1 HP',
  );
});

test.each([
  [['Red'], '⏰ **Blue** ran out of time, so Auto attacked for them.'],
  [[], '⏰ Void: both players ran out of time.'],
])('when only %j came back, the result says: %s', async (present, said) => {
  const { world, battle } = await duel('Cinder', 'Puddle');
  if (present.length > 0) await tap(world.red, battle, 'Auto');
  world.skip(91);
  expect(textOf(await tap(world.red, battle, 'Attack'))).toContain(said);
});

test('the end of a battle shows the two who fought its last turn', async () => {
  // Sprout outlives Pebble and falls to Cinder, which then goes to the back.
  const { world, battle } = await duel('Pebble Sprout', 'Shell Cinder', { mode: 'rotate', play: 'instant' });
  const game = await gameOf(world, battle);
  for (const view of [gameView(translator('en'), game), replayView(translator('en'), game, 99, true)]) {
    expect(view.card.scene.describe().join(' ')).toMatch(/Red: Sprout.+Blue: Blaze/);
    expect(view.card.description).toContain('Blaze');
  }
});

test('two who faint together are not said to have beaten each other', async () => {
  const { battle } = await duel('Pebble', 'Pebble', { play: 'instant' });
  expect(textOf(battle)).toContain('`T4` 🔴 Pebble and 🔵 Pebble fell together');
});

test('a forfeit states its real cost, and a rival is never said to have played', async () => {
  const { world, battle } = await duel('Cinder', 'Puddle');
  const { red, blue } = world;
  const asked = async (message: Message) => (await red.click(message, 'Forfeit')).text;
  expect(await asked(battle)).toContain('It counts as a loss');
  await forfeit(world, red, battle);

  const practice = await run(red, 'practice', { rival: blue });
  expect(textOf(practice)).toContain('**Auto** attacks every turn, straight to the result');
  expect(await asked(practice)).toContain('Your record stays as it is');
  expect(textOf(await tap(red, practice, 'Auto'))).toContain("The computer plays **Blue**'s team");
  expect((await red.command('battle history')).text).toContain("1 · Lost to **Blue**'s team");

  expect(await asked(await run(red, 'tower climb', { play: 'turns' }))).toContain('It costs you a life');
});

test('an instant tower battle ends with the lives left, and offers the next by turns', async () => {
  const { red } = await startWorld();
  const fought = await run(red, 'tower climb');
  expect(textOf(fought)).toContain('Enemy lives');
  const next = await tap(red, fought, 'Play by turns');
  expect(labels(next)).toContain('Attack');
});

test("a puzzle names the opponent's next choice, shows both lines, and keeps its details to its player", async () => {
  const world = await startWorld();
  const { red } = world;
  world.skip(5 * 86_400);
  let puzzle = await run(red, 'daily');
  const pattern = /repeats \*\*(.+?)\*\*/.exec(textOf(puzzle))[1].split(', ');
  expect(textOf(puzzle).match(/In line/g)).toHaveLength(2);
  const details = world.app.service.runAs({ member: { id: world.blue.id, name: 'Blue' } }, (action) =>
    gameOnShow(action, gameIdOf(puzzle)),
  );
  await expect(details).rejects.toMatchObject({ reason: { code: 'spectator' } });
  for (const choice of [...pattern, pattern[0]]) {
    expect(puzzle).toShow(t('forecast-heading-known', { choice: choice.toLowerCase() }));
    const forecast = [...textOf(puzzle).matchAll(/ hits .*? for \*\*([\d.]+)\*\*/g)].map(([, damage]) => damage);
    puzzle = await tap(red, puzzle, 'Attack');
    expect(forecast).not.toEqual([]);
    expect([...textOf(puzzle).matchAll(/ hit .+? for ([\d.]+)/g)].map(([, damage]) => damage)).toEqual(forecast);
  }
});
