import { pick } from '../../../src/engine/random.js';
import { LINE_MODES } from '../../../src/engine/rules.js';
import { games } from '../../../src/store/tables/game.js';
import { PLAYS } from '../../typing.js';
import type { ModeChaos } from '../mode.js';

export const chaos: ModeChaos = {
  commands: [
    [
      4,
      ({ member, other, random }) =>
        member.command('challenge', { opponent: other, mode: pick(random, LINE_MODES), play: pick(random, PLAYS) }),
    ],
    [4, ({ member, other }) => member.command('challenge', { opponent: other, ranked: true })],
    [
      2,
      ({ member, other, random }) =>
        member.command('challenge', { opponent: other, teams: 'dealt', ranked: random.below(3) === 0 }),
    ],
    [2, ({ member, random }) => member.command('challenge', { teams: pick(random, ['own', 'dealt']) })],
  ],
  covered({ after, ledger }) {
    const started = (accepted: Set<string>): number => [...accepted].filter((id) => after.all(games).has(id)).length;
    return {
      'accepted: even matches': started(ledger.evenMatches),
      'accepted: open challenges': started(ledger.openChallenges),
    };
  },
};
