import { expect, test } from 'vitest';
import { chooseArmy, draftOffers } from '../../src/ai/draft.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { seededRandom } from '../../src/engine/random.js';
import { startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { exactOdds } from './exact-risk.js';

const UNITS = DEFAULT_RULES.riskUnits;

// Three coins buy a Knight, an Archer and a Footman, or three Footmen.
test.each([
  { budget: 1, count: 3, offered: 1 },
  { budget: 3, count: 15, offered: 3 },
  { budget: 30, count: 15, offered: 15 },
  { budget: 300, count: 3, offered: 3 },
])('$budget coins give $offered different armies when $count are asked for', ({ budget, count, offered }) => {
  for (let seed = 0; seed < 20; seed++) {
    const offers = draftOffers(UNITS, budget, count, seededRandom(seed));
    expect(offers).toHaveLength(offered);
    expect(new Set(offers.map(String)).size).toBe(offered);
    for (const army of offers)
      expect(army.reduce((cost, held, unit) => cost + held * UNITS[unit].cost, 0)).toBe(budget);
  }
});

test('the computer picks an army whose exact chance is within a few points of the best', () => {
  const random = seededRandom('choosing');
  let avoided = 0;
  for (let draft = 0; draft < 5; draft++) {
    const [first] = draftOffers(UNITS, 6, 1, random);
    const offers = draftOffers(UNITS, 6, 4, random);
    const chances = offers.map((army) => 1 - exactOdds(startRisk(UNITS, [first, army])));
    const chosen = chances[runToEnd(chooseArmy(UNITS, offers, first))];
    expect(chosen).toBeGreaterThan(Math.max(...chances) - 0.05);
    avoided += chosen - Math.min(...chances);
  }
  expect(avoided).toBeGreaterThan(0.5);
});
