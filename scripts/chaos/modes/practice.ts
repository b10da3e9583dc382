import { pick } from '../../../src/engine/random.js';
import { LINE_MODES } from '../../../src/engine/rules.js';
import type { ModeChaos } from '../mode.js';

export const chaos: ModeChaos = {
  commands: [
    [1, ({ member }) => member.command('practice', { difficulty: 'easy', teams: 'dealt' })],
    [1, ({ member, random }) => member.command('practice', { difficulty: 'easy', mode: pick(random, LINE_MODES) })],
    [1, ({ member, other }) => member.command('practice', { difficulty: 'easy', rival: other })],
  ],
};
