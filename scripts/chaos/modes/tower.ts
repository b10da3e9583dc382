import { between, pick } from '../../../src/engine/random.js';
import { towerRuns } from '../../../src/modes/tower/store/tables.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import { PLAYS } from '../../typing.js';
import type { ModeChaos } from '../mode.js';

export const chaos: ModeChaos = {
  commands: [
    [4, ({ member, random }) => member.command('tower climb', { play: pick(random, PLAYS) })],
    [1, ({ member, random }) => member.command('tower start', { enemies: between(random, 1, 3) })],
    [1, ({ member, random }) => member.command(pick(random, ['tower progress', 'tower quit']))],
  ],
  *faults({ after }) {
    for (const userId of after.all(towerRuns).keys())
      if (!after.all(trainers).has(userId)) yield `Orphan: tower:${userId}`;
  },
};
