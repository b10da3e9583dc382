import pokemon from 'pokemon';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translator.js';
import { towerPicture } from '../../src/modes/tower/views/tower-picture.js';
import { loadPack } from '../../src/pack/load.js';
import { chartPicture } from '../../src/views/pictures/chart.js';
import { textFlaws } from '../../src/views/pictures/renderer.js';
import { riskPicture } from '../../src/views/pictures/risk.js';
import { teamPicture } from '../../src/views/pictures/team.js';
import { battle, en, figure, times } from './helpers.js';

const pack = loadPack();

function withEach(t, figures) {
  return figures.flatMap((one) => [
    battle({ teams: [[one], [one]], turn: 999 }, t),
    ...[1, 2, 7].map((size) => teamPicture(t, { team: times(size, () => one) })),
  ]);
}

test.each(Object.keys(LANGUAGES))('in %s, every word of every picture is whole', (language) => {
  const t = translator(language);
  const forms = pack.species.flatMap(({ line, type }) => line.map((name) => figure({ name, type, level: 100 })));
  const army = pack.rules.riskUnits.map(({ name }) => ({ name, recruited: 300, alive: 300, wounds: 12 }));
  const dice = [times(120, () => ({ roll: 6, hit: true })), []];
  const enemy = { name: '1', lives: 0, team: [figure()] };
  const scenes = [
    ...withEach(t, forms),
    ...[0, 1, null].map((winner) => battle({ winner }, t)),
    ...[0, 1, undefined].map((winner) => riskPicture(t, { armies: [army, army], dice, chance: 1, winner })),
    ...[3, 6, 10].map((count) => towerPicture(t, { floor: 20, player: enemy, enemies: times(count, () => enemy) })),
    chartPicture(t, { leads: times(1000, Math.sin), star: 999 }),
  ];
  expect(scenes.flatMap(textFlaws)).toEqual([]);
});

test.each(['es', 'fr', 'de'])('the longest and the accented species names in %s are whole', (language) => {
  const names = pokemon.all(language).slice(0, 151);
  const awkward = names.filter((name) => name.length >= 10 || /[^ -~]/.test(name));
  expect(awkward.length).toBeGreaterThan(5);
  expect(
    withEach(
      en,
      awkward.map((name) => figure({ name, level: 100 })),
    ).flatMap(textFlaws),
  ).toEqual([]);
});

test.each([
  ['¿¡ñÑçÇãõÃÕœŒß', undefined],
  ['«\u202fÉÈÊËÀÂÎÔÙ„ºª', undefined],
  ['ピカチュウ', 'lacks'],
  ['Việt', 'lacks'],
  ['Abcdefghijklmnopqrstuvwx', 'too long'],
])('the check on %j finds: %s', (name, flaw) => {
  const flaws = textFlaws(battle({ teams: [[figure({ name })], [figure()]] }));
  expect(flaws).toEqual(flaw ? [expect.stringContaining(flaw)] : []);
});
