import { expect, test } from 'vitest';
import { forecast } from '../../src/engine/forecast.js';
import { battleOf, species } from './fixtures.js';

const blow = (hpLost, knocksOut = false) => ({ hpLost, knocksOut, effectiveness: 1 });

test.each([
  { rule: 'equal speeds strike at once', foe: {}, first: null, blows: [blow(1), blow(1)], faints: [false, false] },
  {
    rule: 'a knockout stops the reply',
    foe: { hp: 1, speed: 9 },
    first: 0,
    blows: [blow(1, true), null],
    faints: [false, true],
  },
  {
    rule: 'a faster foe strikes before it falls',
    foe: { hp: 1, speed: 11 },
    first: 1,
    blows: [blow(1, true), blow(1)],
    faints: [false, true],
  },
  {
    rule: 'tiring fells what a blow did not',
    foe: { hp: 2, speed: 9 },
    first: 0,
    blows: [blow(1), blow(1)],
    faints: [false, true],
  },
])('$rule', ({ foe, first, blows, faints }) => {
  expect(forecast(battleOf([species('A')], [species('B', foe)]))).toEqual({
    first,
    blows,
    faints,
    relief: [null, null],
  });
});

test.each([
  ['set', 'C'],
  ['rotate', 'B'],
  ['optimise', 'D'],
])('in %s, SPECIAL would bring in %s', (mode, name) => {
  const team = 'ABCD'.split('').map((letter, place) => species(letter, { hp: 10 + place }));
  expect(forecast(battleOf(team, [species('Z')], { mode })).relief[0].species.name).toBe(name);
});
