import { expect, test } from 'vitest';
import { RANDOM_LINE, SEAL } from '../../../scripts/buttons.js';
import { seededRandom } from '../../../src/engine/random.js';
import { fillLine, randomLine } from '../../../src/engine/sealed.js';
import { beatsTeacher, LESSON_POOL } from '../../../src/modes/duel/model/lesson.js';
import { LESSONS } from '../../../src/modes/lesson/model/purpose.js';
import { lessonRecords } from '../../../src/modes/lesson/store/tables.js';
import { textOf } from '../../../src/playground/stand-in/stand-in.js';
import { allRows, run, tap } from '../../game/helpers.js';
import { t } from '../../support/phrases.js';
import { startWorld } from '../../support/world.js';
import { tapLine } from './helpers.js';

const orders = (line: number[]): number[][] =>
  line.length < 2 ? [line] : line.flatMap((first, at) => orders(line.toSpliced(at, 1)).map((rest) => [first, ...rest]));

test('the five greenest rows win the lesson in any order, and buying from the top loses', async () => {
  const world = await startWorld();
  const { red } = world;
  await world.app.service.store.transact(async (transaction) => transaction.set(lessonRecords, red.id, [...LESSONS]));
  const before = await allRows(world);
  const picker = await tap(red, await run(red, 'learn'), /^duel-lesson/);
  const greens = textOf(picker)
    .split('\n')
    .filter((row) => /^-# [🔻⬜🟩]{10}/u.test(row))
    .map((row) => row.split('🟩').length);
  const greenest = [...greens.keys()].sort((one, other) => greens[other] - greens[one]);
  expect(greens[greenest[4]]).toBeGreaterThan(greens[greenest[5]]);
  const line = greenest.slice(0, 5);
  expect(orders(line).filter((order) => !beatsTeacher(order))).toEqual([]);

  const dearest = fillLine(LESSON_POOL, [], [...greens.keys()]);
  const lost = await tap(red, await tapLine(red, picker, dearest), SEAL);
  expect(lost).toShow(t('duel-lesson-lost'));
  const again = await tap(red, lost, /^duel-lesson/);
  await tap(red, again, RANDOM_LINE);
  expect(await tap(red, await tapLine(red, again, line), SEAL)).toShow(t('duel-lesson-won'), '/challenge play:sealed');
  expect(await allRows(world)).toEqual(before);
});

test('Random seldom wins it', () => {
  const random = seededRandom('lesson');
  const wins = Array.from({ length: 200 }, () => randomLine(LESSON_POOL, random)).filter(beatsTeacher);
  expect(wins.length).toBeLessThan(50);
});
