import { expect, test } from 'vitest';
import { JOBS } from '../../src/ai/jobs.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { runOnThread } from '../../src/ai/search-thread.js';
import { seededRandom } from '../../src/engine/random.js';
import { playRound, startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { loadPack } from '../../src/pack/load.js';

const search = async (name, ...values) => (await runOnThread(name, values, 'red')).result;
const evenMatch = () =>
  startRisk(DEFAULT_RULES.riskUnits, [
    [1, 2, 2, 3],
    [1, 2, 2, 3],
  ]);

test('the thread searches the position as it stood when it was asked', async () => {
  const match = evenMatch();
  const odds = search('odds', match);
  playRound(match, seededRandom(1));
  expect(await odds).toBe(runToEnd(JOBS.odds(evenMatch())));
});

test('a job that throws, or cannot be sent, fails alone', async () => {
  await expect(search('daily/puzzle', loadPack(), 'Tuesday')).rejects.toThrow('YYYY-MM-DD');
  await expect(search('odds', () => {})).rejects.toThrow('could not be cloned');
  expect(await search('odds', evenMatch())).toBeGreaterThan(0.5);
});
