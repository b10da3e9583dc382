import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translator.js';
import { BADGES, GOALS, ROWS } from '../../src/model/collection/badges.js';
import { casePicture } from '../../src/views/collection/case-picture.js';
import { EMBLEMS } from '../../src/views/collection/emblems.js';
import { GOLD } from '../../src/views/pictures/colours.js';
import { en, look } from '../pictures/helpers.js';

const drawn = (progress) => look(casePicture(en, { rows: ROWS, progress, shinies: [] }));

test('every badge has an emblem of its own, seven by seven', () => {
  const emblems = BADGES.map((badge) => EMBLEMS[badge][1]);
  expect(new Set(emblems).size).toBe(BADGES.length);
  for (const emblem of emblems) expect(emblem).toMatch(/^([.#]{7}\/){6}[.#]{7}$/);
});

test.each(Object.keys(LANGUAGES))('in %s, no two badges share a name', (language) => {
  expect(new Set(BADGES.map((badge) => translator(language)(`badge-${badge}`))).size).toBe(BADGES.length);
});

test('the case shows progress as a bar, and an earned badge in its enamel', async () => {
  const summit = [194, 212, 76, 82];
  const gold = async (floor) => (await drawn({ summit: floor })).count(GOLD, summit);
  expect(await gold(0)).toBe(0);
  expect(await gold(10)).toBe(2 * (await gold(5)));
  const [none, all] = [await drawn({}), await drawn(GOALS)];
  expect(all.digest(summit) === none.digest(summit)).toBe(false);
});
