import { describe, expect, test } from 'vitest';
import { towerPicture } from '../../src/modes/tower/views/tower-picture.js';
import { loadPack } from '../../src/pack/load.js';
import { altText } from '../../src/views/pictures/alt-text.js';
import { chartPicture } from '../../src/views/pictures/chart.js';
import { GOLD, healthColour, PAPER, SIDE_COLOURS, typeColour } from '../../src/views/pictures/colours.js';
import { riskPicture } from '../../src/views/pictures/risk.js';
import { teamPicture } from '../../src/views/pictures/team.js';
import { battle, en, figure, look, times } from './helpers.js';

const [RED, BLUE] = SIDE_COLOURS;
const LONG_NAME = 'Abcdefghijklmnopqrstuvwx';
const duel = (red, blue = {}) => battle({ teams: [[figure(red)], [figure(blue)]] });
const team = (size, changes = {}) => teamPicture(en, { team: times(size, () => figure(changes)) });
const tower = (lives, next?) =>
  towerPicture(en, {
    floor: 20,
    player: { lives: 10, team: [figure()] },
    enemies: lives.map((left, index) => ({
      name: `Enemy ${index + 1}`,
      lives: left,
      team: times(12, () => figure({ name: 'Gengar' })),
    })),
    next,
  });
const chart = (leads, star?) => chartPicture(en, { leads, star });
const army = (name, alive = 3, recruited = 3) => [{ name, alive, recruited }];
const risk = (changes) =>
  riskPicture(en, {
    armies: [army('Archer'), army('Archer')],
    dice: [[], []],
    chance: 0.5,
    ...changes,
  });

describe('a battle', () => {
  test.each([100, 75, 50, 25, 10])('at %i HP of 100, the bar is that share of its length', async (hp) => {
    const picture = await look(duel({ hp }));
    const full = picture.count(healthColour(1), [400, 50, 400, 1]);
    expect(full).toBeGreaterThan(300);
    expect(picture.count(healthColour(hp / 100), [0, 50, 400, 1])).toBe(Math.round((full * hp) / 100));
  });

  test('a Pokémon that is barely alive looks as it does at 0.1 HP, not as at 0', async () => {
    const digest = async (hp) => (await look(duel({ hp }))).digest();
    expect(await digest(0.01)).toBe(await digest(0.1));
    expect(await digest(0.01)).not.toBe(await digest(0));
    expect(await digest(-7)).toBe(await digest(0));
  });

  test('red is on the left, blue on the right, and the fighters face each other', async () => {
    const picture = await look(duel({ name: 'Charmander' }, { name: 'Charmander' }));
    expect([picture.count(BLUE, [0, 0, 400, 90]), picture.count(RED, [400, 0, 400, 90])]).toEqual([0, 0]);
    const outline = (x) => picture.pixels([x, 210, 400, 1]).map((pixel) => pixel === 0);
    expect(outline(0)).toContain(true);
    expect(outline(0)).toEqual(outline(400).reverse());
    expect(outline(0)).not.toEqual(outline(400));
  });

  test.each(['Fire', 'Cosmic'])('a %s species with no sprite is a badge of that colour', async (type) => {
    const picture = await look(duel({ name: 'Madeupmon', type }, { type }));
    expect(picture.count(typeColour(type), [0, 92, 400, 170])).toBeGreaterThan(8000);
    expect(picture.count(typeColour(type), [400, 92, 400, 170])).toBe(0);
    expect(picture.count(typeColour(type), [400, 59, 400, 22])).toBeGreaterThan(500);
  });

  test('only the fainted are dimmed in the line', async () => {
    const line = [figure(), figure(), figure({ hp: 0 })];
    const picture = await look(battle({ teams: [line, line] }));
    const reddest = (place) => Math.max(...picture.pixels([6 + place * 64, 282, 60, 50]).map((pixel) => pixel >> 16));
    expect(reddest(1)).toBeGreaterThan(230);
    expect(reddest(2)).toBeLessThan(130);
  });

  test.each([
    [0, [true, false]],
    [1, [false, true]],
    [null, [false, false]],
  ])('winner %s sets the colour of the banner', async (winner, expected) => {
    const picture = await look(battle({ winner }));
    expect(SIDE_COLOURS.map((colour) => picture.count(colour, [200, 236, 400, 40]) > 3000)).toEqual(expected);
  });

  test('six a side takes up less than half as much height as width', async () => {
    const line = times(6, () => figure());
    const { width, height } = await look(battle({ teams: [line, line] }));
    expect(height / width).toBeLessThan(0.45);
  });

  test('a shiny has other colours and a sparkle, and alt text says so', async () => {
    const stage = [0, 84, 400, 150];
    const [plain, shiny] = [
      await look(duel({ name: 'Gyarados' })),
      await look(duel({ name: 'Gyarados', shiny: true })),
    ];
    const reds = (picture) => picture.pixels(stage).filter((pixel) => pixel >> 16 > 2 * ((pixel >> 8) & 255)).length;
    expect(reds(shiny)).toBeGreaterThan(reds(plain) + 2000);
    expect(shiny.count(GOLD, stage)).toBeGreaterThan(plain.count(GOLD, stage));
    expect(altText(duel({ shiny: true }))).toContain('shiny Pikachu');
  });

  test('twenty-four different Pokémon overflow the palette, and leave the stage as it was', async () => {
    const forms = loadPack().species.map(({ line }) => figure({ name: line.at(-1) }));
    const crowded = await look(battle({ teams: [forms.slice(0, 12), forms.slice(12, 24)] }));
    const alone = await look(battle({ teams: [[forms[0]], [forms[12]]] }));
    expect(new Set(crowded.pixels()).size).toBeGreaterThan(240);
    expect(crowded.digest([0, 0, 800, 270]) === alone.digest([0, 0, 800, 270])).toBe(true);
  });

  test('each backdrop is its own', async () => {
    const seen = new Set();
    for (const backdrop of ['grass', 'tower', 'arena']) seen.add((await look(battle({ backdrop }))).digest());
    expect(seen.size).toBe(3);
  });
});

test.each([
  ['a battle', (name) => duel({ name, level: 100 })],
  ...[1, 6, 12].map((size) => [`a team of ${size}`, (name) => team(size, { name, level: 100 })]),
  ['Risk', (name) => risk({ armies: [army(name), army('Archer')] })],
])('%s shows the last letter of a 24-letter name', async (_, scene) => {
  const other = `${LONG_NAME.slice(0, -1)}z`;
  expect((await look(scene(LONG_NAME))).digest()).not.toBe((await look(scene(other))).digest());
});

test.each([1, 5, 12])('a team of %i shows every figure of its last member', async (size) => {
  const seen = new Set();
  const changes = [{}, { maxHp: 99 }, { attack: 56 }, { defence: 31 }, { speed: 91 }, { level: 6 }];
  for (const change of changes) {
    seen.add((await look(teamPicture(en, { team: [...times(size - 1, () => figure()), figure(change)] }))).digest());
  }
  expect(seen.size).toBe(changes.length);
});

test('the tower shows a heart for each life, and marks who is next', async () => {
  const picture = await look(tower([0, 1, 8], 1));
  const inRooms = (colour) => times(3, (row) => picture.count(colour, [300, 60 + row * 128, 488, 124]));
  const [none, one, eight] = inRooms(0xff5c74);
  expect(one).toBeGreaterThan(0);
  expect([none, eight]).toEqual([0, 8 * one]);
  expect(inRooms(GOLD).map(Boolean)).toEqual([false, true, false]);
});

describe('Risk', () => {
  test.each([0.1, 0.5, 0.8])('the odds bar is %f red', async (chance) => {
    const picture = await look(risk({ chance }));
    const [red, blue] = SIDE_COLOURS.map((colour) => picture.count(colour, [0, 36, 800, 1]));
    expect(red / (red + blue)).toBeCloseTo(chance, 1);
  });

  test('only hits are gold', async () => {
    const gold = async (...hits) =>
      (await look(risk({ dice: [hits.map((hit) => ({ roll: 4, hit })), []] }))).count(GOLD, [0, 398, 400, 48]);
    expect(await gold(false, false)).toBe(0);
    expect(await gold(true)).toBeGreaterThan(1000);
    expect(await gold(true, false, true)).toBe(2 * (await gold(true)));
  });

  test('wounds are drawn, and counted', async () => {
    const wounded = (wounds) => risk({ armies: [[{ ...army('Siege Machine')[0], wounds }], army('Archer')] });
    const seen = new Set();
    for (const wounds of [0, 1, 2]) seen.add((await look(wounded(wounds))).digest());
    expect(seen.size).toBe(3);
    expect([0, 1].map((wounds) => altText(wounded(wounds)).includes('wounded'))).toEqual([false, true]);
  });

  test('four units have icons of their own, and any other has the flag', async () => {
    const icons = [];
    for (const name of ['Siege Machine', 'Archer', 'Knight', 'Footman', 'Dragon', 'constructor']) {
      icons.push((await look(risk({ armies: [army(name), army('Archer')] }))).digest([220, 208, 170, 160]));
    }
    expect(new Set(icons).size).toBe(5);
    expect(icons[4]).toBe(icons[5]);
  });
});

describe('the chart', () => {
  test('has red above while red leads, blue below afterwards, and a mark between', async () => {
    const picture = await look(chart([1, 1, 0, -1, -1], 2));
    const at = (x, y) => picture.pixels([x, y, 1, 1])[0];
    expect([at(100, 100), at(700, 300), at(400, 200)]).toEqual([RED, BLUE, GOLD]);
    expect(picture.count(RED, [420, 56, 380, 288]) + picture.count(BLUE, [0, 56, 380, 288])).toBe(0);
  });

  test('keeps a swing that lasts one turn in thousands', async () => {
    const picture = await look(chart(times(5000, (turn) => (turn === 2001 ? 1 : 0))));
    expect(picture.count(PAPER, [0, 70, 800, 1])).toBeGreaterThan(0);
  });
});

const hordes = times(6, () => army(LONG_NAME, 300, 300)[0]);
const crowd = times(12, () => figure({ name: '🐲'.repeat(24), type: LONG_NAME, level: 100, maxHp: 9999 }));

test.each([
  battle({ teams: [crowd, crowd], turn: 9999 }),
  teamPicture(en, { team: crowd }),
  tower(times(10, () => 10)),
  risk({ armies: [hordes, hordes], dice: [times(600, () => ({ roll: 6, hit: true })), []] }),
  chart([0], 1),
  chart(times(20_000, Math.sin), 19_999),
])('an extreme $kind is opaque, small, wider than tall, and has alt text', async (scene) => {
  const picture = await look(scene);
  expect(picture.count(-1)).toBe(0);
  expect(picture.png.length).toBeLessThan(50_000);
  expect(picture.height).toBeLessThanOrEqual(640);
  expect(altText(scene).length).toBeLessThanOrEqual(1024);
  expect(altText(scene)).not.toMatch(/^$|undefined|NaN|\p{Surrogate}/u);
});

test('alt text gives the facts of the picture', () => {
  expect(altText(battle({ teams: [[figure({ hp: 0.2 })], [figure({ hp: -3 })]], winner: 0 }))).toBe(
    'A Pokémon battle, turn 1. Red wins. Red: Pikachu, level 5 Electric, 0.2/100 HP; 1 of 1 standing. ' +
      'Blue: Pikachu, level 5 Electric, fainted; 0 of 1 standing.',
  );
  expect(altText(tower([0, 1], 1))).toContain('Enemy 1: beaten. Enemy 2: 1 life, up next.');
  expect(altText(risk({ chance: 0.999 }))).toContain('99%');
});
