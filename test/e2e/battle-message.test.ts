import { expect, test } from 'vitest';
import { translator } from '../../src/i18n/translator.js';
import { type Message, textOf } from '../../src/playground/stand-in/stand-in.js';
import { replayView } from '../../src/views/battle/log.js';
import { gameView } from '../../src/views/game.js';
import { bothPress, gameOf, run, tap } from '../game/helpers.js';
import { forfeit, labels, pickTeam, smallPack, startBattle } from '../support/play.js';
import { startWorld } from '../support/world.js';

const fieldsOf = ({ embeds }: Message) => embeds[0].fields;

async function duel(ours: string, theirs: string, options = {}) {
  const world = await startWorld({ settings: smallPack() });
  await pickTeam(world.red, ...ours.split(' '));
  await pickTeam(world.blue, ...theirs.split(' '));
  return { world, battle: await startBattle(world, world.red, world.blue, options) };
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
  expect(textOf(await bothPress(world.red, world.blue, battle, 'Attack'))).toContain(said);
});

test('a side is told its type factor and what Special would do, and each turn is told below the sides', async () => {
  const { world, battle } = await duel('Pebble Shell Sprout Cinder', 'Sprout Sprout Puddle');
  const [ours, theirs, choices] = fieldsOf(battle).map(({ value }) => value);
  expect(ours).toContain('Fire does **×0.5** to Water');
  expect(theirs).toContain('Water does **×2** to Fire');
  expect(choices).toContain(
    '🔴 Special would bring in **Sprout** (Grass)\n🔵 Special would keep **Puddle**, and move nobody',
  );

  const next = await bothPress(world.red, world.blue, battle, 'Attack');
  expect(fieldsOf(next).map(({ name }) => name)).toEqual([
    expect.any(String),
    expect.any(String),
    'Last turn',
    'Choices',
  ]);
  const over = await forfeit(world, world.blue, next);
  expect(fieldsOf(await tap(world.red, over, 'Replay', 'Next')).at(-1)).toMatchObject({ name: 'Turn 1' });
});

test('the end of a battle shows the two who fought its last turn', async () => {
  // Sprout outlives Pebble and falls to Cinder, which then goes to the back.
  const { world, battle } = await duel('Pebble Sprout', 'Shell Cinder', { mode: 'rotate', play: 'instant' });
  const game = await gameOf(world, battle);
  for (const view of [gameView(translator('en'), game), replayView(translator('en'), game, 99, true)]) {
    expect(view.card.scene.describe().join(' ')).toMatch(/Red: Sprout.+Blue: Blaze/);
    expect(view.card.fields[1].value).toMatch(/^\*\*Blaze/);
  }
});

test('two who faint together are not said to have beaten each other', async () => {
  const { battle } = await duel('Pebble', 'Pebble', { play: 'instant' });
  expect(fieldsOf(battle)[2].value).toBe('`T4` 🔴 Pebble and 🔵 Pebble fell together');
});

test('a forfeit states its real cost, and a rival is never said to have played', async () => {
  const { world, battle } = await duel('Cinder', 'Puddle');
  const { red, blue } = world;
  const asked = async (message: Message) => (await red.click(message, 'Forfeit')).text;
  expect(await asked(battle)).toContain('It counts as a loss');
  await forfeit(world, red, battle);

  const practice = await run(red, 'practice', { rival: blue });
  expect(await asked(practice)).toContain('Your record stays as it is');
  expect(textOf(await tap(red, practice, 'Auto'))).toContain("The computer plays **Blue**'s team");
  expect((await red.command('battle history')).text).toContain("1 · Lost to **Blue**'s team");

  expect(await asked(await run(red, 'tower climb', { play: 'turns' }))).toContain('It costs you a life');
});

test('an instant tower battle ends with the lives left, and offers the next by turns', async () => {
  const { red } = await startWorld();
  const fought = await run(red, 'tower climb');
  expect(fieldsOf(fought).at(-1).value).toContain('Enemy lives');
  const next = await tap(red, fought, 'Play by turns');
  expect(labels(next)).toContain('Attack');
});

test("a puzzle names the opponent's next choice, and gives each reserve's figures once", async () => {
  const world = await startWorld();
  const { red } = world;
  world.skip(5 * 86_400);
  let puzzle = await run(red, 'daily');
  const pattern = /repeats \*\*(.+?)\*\*/.exec(textOf(puzzle))[1].split(', ');
  expect(textOf(puzzle)).toMatch(/Then \*\*.+ HP\n-# Atk/);
  expect(textOf(puzzle)).not.toContain('In line');
  for (const choice of [...pattern, pattern[0]]) {
    expect(textOf(puzzle)).toContain(`will choose **${choice}** this turn`);
    puzzle = await tap(red, puzzle, 'Attack');
  }
});
