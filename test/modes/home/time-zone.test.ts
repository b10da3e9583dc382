import { expect, test } from 'vitest';
import { nextWeekly } from '../../../src/model/local-time.js';
import { slotOn } from '../../../src/modes/home/model/schedule.js';
import { create, tournamentsOn } from '../tournament/helpers.js';
import { jumpTo, startHomeWorld } from './helpers.js';

const iso = (instant: number) => new Date(instant).toISOString().slice(0, 16);

test('a zone is suggested and read by its city, and a typo changes nothing', async () => {
  const { red } = await startHomeWorld({ tickMs: 100 });
  const suggested = async (typed) => (await red.autocomplete('settings timezone', 'zone', typed)).choices;
  expect(await suggested('são pa')).toEqual([{ name: 'America/Sao_Paulo · 09:00', value: 'America/Sao_Paulo' }]);
  expect((await suggested(''))[0].value).toBe('UTC');
  expect(await suggested('a')).toHaveLength(25);
  const set = (zone) => red.command('settings timezone', zone ? { zone } : {});
  expect(await set('kolkata')).toShow('Kolkata', '17:30');
  expect(await set('Europe/Paris · 13:00')).toShow('Paris', '13:00');
  for (const zone of ['Europe/Berln', 'EST', '+02:00', '·']) expect(await set(zone)).toBeRefused('unknown-time-zone');
  expect(await set('Berln')).toShow('Berlin');
  expect(await red.command('settings show')).toShow('Paris');
  expect(await set(undefined)).toShow('UTC', '12:00');
});

test.each(['before', 'after'])('a weekly tournament keeps 08:00 in New York, with the zone set %s it', async (when) => {
  const world = await startHomeWorld({ tickMs: 1 });
  const setZone = () => world.red.command('settings timezone', { zone: 'America/New_York' });
  if (when === 'before') await setZone();
  await create(world.red, { weekly: true, 'starts-in': 60 });
  if (when === 'after') await setZone();
  const { weekly } = await tournamentsOn(world);
  expect(iso(weekly.opensAt)).toBe('2026-03-09T11:00');
  await world.passTime(2 * 3600);
  await jumpTo(world, weekly.opensAt);
  const next = await tournamentsOn(world);
  expect(iso(next.latest.clock.deadline)).toBe('2026-03-09T12:00');
  expect(iso(next.weekly.opensAt)).toBe('2026-03-16T11:00');
});

test.each([
  // 02:30 does not exist in Paris on 29 March, and comes twice on 25 October.
  ['2026-03-22T01:30', '2026-03-22T01:30', '2026-03-29T01:30'],
  ['2026-03-22T01:30', '2026-03-29T01:30', '2026-04-05T00:30'],
  ['2026-10-18T00:30', '2026-10-18T00:30', '2026-10-25T00:30'],
  ['2026-10-18T00:30', '2026-10-25T00:30', '2026-11-01T01:30'],
])('a week that began %s in Paris comes next after %s at %s', (anchor, after, next) => {
  expect(iso(nextWeekly(Date.parse(`${anchor}Z`), Date.parse(`${after}Z`), 'Europe/Paris'))).toBe(next);
});

test.each([
  ['Europe/Paris', 2, '2026-03-29T12:00', '2026-03-29T01:00'],
  ['Asia/Kathmandu', 0, '2026-03-02T12:00', '2026-03-01T18:15'],
  ['Pacific/Kiritimati', 23, '2026-03-02T12:00', '2026-03-03T09:00'],
])('in %s, hour %i of the day that holds %s starts at %s', (zone, hour, instant, start) => {
  const late = slotOn({ serverId: '1', zone, home: { hour } }, Date.parse(`${instant}Z`)) - Date.parse(`${start}Z`);
  expect(late).toBeGreaterThanOrEqual(0);
  expect(late).toBeLessThan(30 * 60_000);
});
