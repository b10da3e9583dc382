import { afterEach, expect, test, vi } from 'vitest';
import { createPainter } from '../../src/views/pictures/painter.js';
import { render } from '../../src/views/pictures/renderer.js';
import { battle, figure, times } from './helpers.js';

const turn = (number) => battle({ turn: number });

/** A painter on a clock that moves only when the test says. */
function setUp() {
  const onError = vi.fn();
  const clock = { now: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  const taking = (ms, scene) => ({ ...scene, layOut: () => ((clock.now += ms), scene.layOut()) });
  return { onError, clock, taking, painter: createPainter({ onError, timeLimitMs: 250 }) };
}

afterEach(() => vi.restoreAllMocks());

test('a burst keeps its pictures, each the same as when drawn alone', async () => {
  const scenes = times(30, (index) =>
    battle({ turn: index, teams: [[figure({ name: ['Mew', 'Onix'][index % 2] })], [figure()]] }),
  );
  const { painter } = setUp();
  const together = await Promise.all(scenes.map((scene) => painter.paint(scene)));
  expect(scenes.filter((scene, index) => !together[index]?.equals(render(scene)))).toEqual([]);
});

test('the queue is bounded', async () => {
  const { painter } = setUp();
  const pictures = await Promise.all(times(600, () => painter.paint(turn(1))));
  expect(pictures.map(Boolean)).toEqual(times(600, (index) => index < 512));
});

test('a scene is drawn once however many ask, until newer ones push it out', async () => {
  const { painter } = setUp();
  const pictures = await Promise.all(times(10, () => painter.paint(turn(0))));
  expect(pictures[0]).toBeInstanceOf(Buffer);
  expect(new Set([...pictures, await painter.paint(turn(0))]).size).toBe(1);
  for (let number = 1; number <= 64; number++) await painter.paint(turn(number));
  expect(await painter.paint(turn(0))).not.toBe(pictures[0]);
});

test('pictures whose time runs out in the queue are dropped, and are no failure', async () => {
  const { painter, taking, onError } = setUp();
  const pictures = await Promise.all(times(5, (index) => painter.paint(taking(100, turn(index)))));
  expect(pictures.map(Boolean)).toEqual([true, true, true, false, false]);
  expect(await painter.paint(turn(4))).toBeInstanceOf(Buffer);
  expect(onError).not.toHaveBeenCalled();
});

test('a stall of 900 ms with 400 waiting loses no picture', async () => {
  const { clock, onError } = setUp();
  const painter = createPainter({ onError });
  const pictures = times(400, () => painter.paint(turn(1)));
  clock.now += 900;
  expect((await Promise.all(pictures)).filter(Boolean)).toHaveLength(400);
});

test('after a drop, pictures wait half as long, until the queue has emptied', async () => {
  const { painter, clock } = setUp();
  const waitFor = (ms) => {
    const picture = painter.paint(turn(1));
    clock.now += ms;
    return picture;
  };
  // These wait 260, 130 and 120 ms, of 250.
  expect((await Promise.all([130, 10, 120].map(waitFor))).map(Boolean)).toEqual([false, false, true]);
  expect(await waitFor(240)).toBeInstanceOf(Buffer);
});

test('other work gets a turn in the middle of a long queue', async () => {
  const { painter, taking } = setUp();
  const order = [];
  const pictures = times(4, (index) => painter.paint(taking(12, turn(index))).then(() => order.push(index)));
  setImmediate(() => order.push('other'));
  await Promise.all(pictures);
  expect(order).toEqual([0, 1, 'other', 2, 3]);
});

test('a scene that cannot be drawn is reported, and the next is drawn', async () => {
  const { painter, onError } = setUp();
  expect(await painter.paint(battle({ backdrop: 'moon' }))).toBeUndefined();
  expect(onError).toHaveBeenCalledOnce();
  expect(await painter.paint(turn(1))).toBeInstanceOf(Buffer);
});
