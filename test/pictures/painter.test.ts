import { afterEach, expect, test, vi } from 'vitest';
import { createPainter } from '../../src/views/pictures/painter.js';
import { battle, figure, NO_HURRY, times } from './helpers.js';

const turn = (number) => battle({ turn: number });

function setUp(timeLimitMs = NO_HURRY) {
  const onError = vi.fn();
  return { onError, painter: createPainter({ onError, timeLimitMs }) };
}

/** A painter with the usual time limit, on a clock that moves only when the test says. */
async function onStoppedClock() {
  const { painter, onError } = setUp(120);
  await painter.warmUp();
  const clock = { now: 0 };
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  return { painter, onError, clock };
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a burst is drawn as far as the queue allows, and the rest are refused first', async () => {
  const { painter, onError } = setUp();
  const order = [];
  await Promise.all(times(10, (index) => painter.paint(turn(index)).then((png) => order.push(Boolean(png)))));
  expect(order).toEqual([...times(6, () => false), ...times(4, () => true)]);
  expect(await painter.paint(turn(9))).toBeInstanceOf(Buffer);
  expect(onError).not.toHaveBeenCalled();
});

test('pictures asked for together are the same as when drawn alone', async () => {
  const scenes = ['Mew', 'Onix', 'Abra'].map((name) => battle({ teams: [[figure({ name })], [figure()]] }));
  const { painter } = setUp();
  const together = await Promise.all(scenes.map((scene) => painter.paint(scene)));
  for (const [index, scene] of scenes.entries()) {
    expect((await setUp().painter.paint(scene))?.equals(together[index])).toBe(true);
  }
});

test('a scene is drawn once however many ask, until newer ones push it out', async () => {
  const { painter } = setUp();
  const pictures = await Promise.all(times(10, () => painter.paint(turn(0))));
  expect(pictures[0]).toBeInstanceOf(Buffer);
  expect(new Set([...pictures, await painter.paint(turn(0))]).size).toBe(1);
  for (let number = 1; number <= 64; number++) await painter.paint(turn(number));
  expect(await painter.paint(turn(0))).not.toBe(pictures[0]);
});

test('an answer stops waiting at the time limit', async () => {
  const { painter, onError } = await onStoppedClock();
  const late = painter.paint(turn(2));
  vi.advanceTimersByTime(120);
  expect(await late).toBeUndefined();
  expect(await painter.paint(turn(2))).toBeInstanceOf(Buffer);
  expect(onError).not.toHaveBeenCalled();
});

test('a picture whose time ran out in the queue is not drawn', async () => {
  const { painter, clock } = await onStoppedClock();
  const stale = painter.paint(turn(2));
  clock.now += 120;
  expect(await stale).toBeUndefined();
});

test('pictures give way while the event loop is busy, and return when it recovers', async () => {
  const { painter } = await onStoppedClock();
  const loop = { active: 0, idle: 0 };
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({ ...loop }));
  const known = await painter.paint(turn(2));
  loop.active += 100;
  expect(await painter.paint(turn(3))).toBeInstanceOf(Buffer);
  loop.active += 500;
  expect(await painter.paint(turn(4))).toBeUndefined();
  expect(await painter.paint(turn(2))).toBe(known);
  loop.idle += 500;
  expect(await painter.paint(turn(4))).toBeInstanceOf(Buffer);
});

test('a scene that cannot be drawn is reported, and the next is drawn', async () => {
  const { painter, onError } = setUp();
  expect(await painter.paint(battle({ backdrop: 'moon' }))).toBeUndefined();
  expect(onError).toHaveBeenCalledOnce();
  expect(await painter.paint(turn(1))).toBeInstanceOf(Buffer);
});

test('without the native module there are no pictures, and one report', async () => {
  vi.resetModules();
  vi.doMock('@napi-rs/canvas', () => {
    throw new Error('No binary for this machine');
  });
  const onError = vi.fn();
  const painter = (await import('../../src/views/pictures/painter.js')).createPainter({
    onError,
    timeLimitMs: NO_HURRY,
  });
  await painter.warmUp();
  expect([await painter.paint(turn(1)), await painter.paint(turn(2))]).toEqual([undefined, undefined]);
  expect(onError).toHaveBeenCalledOnce();
  vi.doUnmock('@napi-rs/canvas');
});
