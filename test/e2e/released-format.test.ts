import { expect, test } from 'vitest';
import {
  ACCEPT,
  army,
  ATTACK,
  AUTO,
  hasEnded,
  LAST,
  LOG,
  offers,
  PLAY,
  ROLL,
  SAVE_TEAM,
  turnOn,
} from '../../scripts/buttons.js';
import { translator } from '../../src/i18n/translator.js';
import { playOut } from '../game/helpers.js';
import { FIGHT, followLine, SHARE_RUN } from '../modes/expedition/helpers.js';
import { battleOn, recordOf } from '../support/facts.js';
import { streak, t, winsIn } from '../support/phrases.js';
import { press } from '../support/play.js';
import { postedIn, SOURCES, startReleased } from '../support/released.js';
import { startWorld } from '../support/world.js';

// The outcomes are what each release went on to play from its fixture, so they may never be edited either.

test.each(SOURCES)("format 1's %s opens, and its buttons play every live game on", async (source) => {
  const { world, players, old, troubles } = await startReleased(1, source, 120);
  const [red, blue, green, gold] = players;

  expect(await red.command('trainer')).toShow(t('trainer-best-floor', { floor: 1 }), streak(1));
  expect((await red.command('ladder')).text).toMatch(/Blue\*\* · 1105[^]*Red\*\* · 895/);
  expect(await red.command('ladder', { game: 'tower' })).toShow(t('ladder-tower-score', { floor: 1, battles: 4 }));
  expect(await red.command('settings show')).toShow(
    t('settings-seconds', { seconds: 600 }),
    t('settings-account-days', { days: 7 }),
  );
  // This fixture's made-up ids date its accounts two months after its clock.
  await red.command('settings account-age', { days: 0 });
  expect(await press(old('finished'), [red, LOG], [red, LAST])).toShow(winsIn('Blue', 13));

  const battle = old('battle');
  expect(await battleOn(world, await press(battle, [red, ATTACK]))).toMatchObject({ choosing: ['Blue'] });
  expect(await press(battle, [blue, AUTO], [red, AUTO])).toShow(winsIn('Red', 8));
  expect(await recordOf(world, red)).toEqual([1, 1, 0]);
  expect(await battleOn(world, await press(old('tower'), [green, AUTO]))).toMatchObject({
    winner: 'Green',
    turns: 18,
    lives: 2,
  });
  expect(turnOn(await press(old('practice'), [gold, ATTACK]))).toBe(3);
  expect(turnOn(await press(old('puzzle'), [blue, ATTACK]))).toBe(3);
  expect(await press(old('editor'), [blue, SAVE_TEAM])).toShow(t('team-saved'), 'Pinsir', 'Onix');
  expect(hasEnded(await press(old('draft'), [gold, army(1)], [green, army(1)]))).toBe(true);
  expect(offers(await press(old('challenge'), [green, ACCEPT]), army(1))).toBe(true);
  let risk = old('risk');
  while (offers(risk, ROLL)) risk = await press(risk, [blue, ROLL]);
  expect(risk).toShow(3, t('risk-survivors', { army: '1 × Siege Machine' }), '1 × Archer', '4 × Knight', '1 × Footman');
  expect(troubles()).toEqual([]);
});

test.each(SOURCES)("format 2's %s opens, with every kind of record that it added", async (source) => {
  const { world, players, old, troubles } = await startReleased(2, source, 420);
  const [red, blue, green, gold, silver, crystal, ruby] = players;

  expect(await red.command('badges')).toShow(t('badge-explorer'), t('shiny-name', { name: 'Abra' }));
  expect(await red.command('team load', { name: 'Rocks' })).toShow('Pinsir', 'Onix');
  for (const options of [{}, { season: '2026-03' }]) {
    const ladder = await red.command('ladder', options);
    expect(ladder).toShow('Blue', 1105, 'Red', 895);
    // Green's game came before the reset.
    expect(ladder).not.toShow('Green');
  }
  expect(await red.command('ladder', { game: 'expedition' })).toShow('Red', 12, 282);
  expect(await red.command('mod log')).toShow(ruby.id, 'Spam', 'pokemon');
  const banned = await ruby.command('practice');
  expect(banned).toBeRefused('banned');
  expect(banned).toShow(translator('fr')('refusal-banned'));
  expect(await crystal.command('challenge', { opponent: blue })).toBeRefused('unavailable');
  expect(await green.command('challenge', { opponent: gold })).toBeRefused('lately-declined');

  expect(await playOut(red, old('lesson'), 'S')).toShow(winsIn('Red', 4));
  expect(await press(old('cleared'), [red, SHARE_RUN])).toShow('Red', '12/12');
  expect(await press(old('expedition'), [green, AUTO])).toShow(winsIn('Green', 6), '2/12');
  expect(await press(old('even'), [gold, ATTACK], [gold, AUTO], [silver, AUTO])).toShow(winsIn('Gold', 20));
  expect(turnOn(await press(old('open'), [silver, ACCEPT]))).toBe(1);
  expect(turnOn(await press(old('announcement'), [red, PLAY]))).toBe(2);
  expect(await press(old('tournament'), [red, AUTO], [blue, AUTO])).toShow(winsIn('Red', 19));
  expect(await red.command('tournament history')).toShow('Red', 'Summer Cup', 'Blue', 'Spring Cup');
  expect(await battleOn(world, await press(old('stage'), [blue, FIGHT]))).toMatchObject({ winner: 'Blue', turns: 17 });
  expect(await followLine(world, gold)).toShow('12/12', 282);
  expect(troubles()).toEqual([]);
});

test.each([1, 2])(
  'every command, option and choice of format %i is still there, and none has become required',
  async (format) => {
    const { standIn } = await startWorld();
    const paths = (parts, prefix = '') =>
      parts.flatMap(({ name, type, value, required, options = [], choices = [] }) => {
        const path = `${prefix}/${value ?? name}${prefix && type ? `(${type})` : ''}`;
        return [`${path}${required ? '*' : ''}`, ...paths([...options, ...choices], path)];
      });
    const [now, released] = [paths(standIn.commands()), paths(postedIn(format).commands)];
    // An option that was required may have become optional.
    expect(released.filter((path) => !now.includes(path) && !now.includes(path.replace(/\*$/, '')))).toEqual([]);
  },
);
