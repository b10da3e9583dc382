import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/modes.js';
import { controlFinder } from '../../src/discord/routing/control.js';
import { controlId } from '../../src/views/controls.js';
import { damagedIds } from './damaged-ids.js';

const parseControlId = controlFinder(COMMANDS);
const GAME = '0mm94qk3k1a2b3c4d';
const CONTROLS = [
  ['answer', GAME, 'accept'],
  ['move', GAME, 120_000, 'auto'],
  ['log', GAME, 19_999, 'first'],
  ['climb', '18446744073709551615', GAME, 109, false, true],
  ['restart', GAME, 10, 20],
  ['team', 'remove', false, '0123abcd', 'dv'.repeat(12), 25, 20],
  ['team', 'save', true, '0123abcd', '', 0, 0],
  ['dismiss'],
];
const ids = CONTROLS.map((control) => controlId(...control));

test("an id fits Discord's 100 characters, and parses back to what it carried", () => {
  expect(ids.filter((id) => id.length > 100)).toEqual([]);
  expect(ids.map(parseControlId)).toMatchObject(CONTROLS.map(([name, ...values]) => ({ name, values })));
});

test.each(['', 'constructor', '__proto__', 'dismiss:', `move:${GAME}:1`, `move:${GAME}:-1:A`, `roll:${GAME}:1e3`])(
  '"%s" is no id',
  (id) => expect(parseControlId(id)).toBeUndefined(),
);

test('two commands cannot declare one control', () => {
  expect(() => controlFinder([...COMMANDS, ...COMMANDS])).toThrow('Two commands declare the control');
});

test('a damaged id is turned down, or means exactly what it says', () => {
  let accepted = 0;
  const unpadded = (id) => id.replace(/:0+(?=\d)/g, ':');
  fc.assert(
    fc.property(fc.oneof(damagedIds(ids), fc.string({ unit: 'binary' })), (id) => {
      const control = parseControlId(id);
      if (!control) return;
      accepted++;
      expect(unpadded(controlId(control.name, ...control.values))).toBe(unpadded(id));
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(20);
});
