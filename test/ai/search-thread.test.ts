import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { JOBS } from '../../src/ai/jobs.js';
import { runToEnd } from '../../src/ai/scheduler.js';
import { runOnThread } from '../../src/ai/search-thread.js';
import { seededRandom } from '../../src/engine/random.js';
import { playRound, startRisk } from '../../src/engine/risk.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { loadPack } from '../../src/pack/load.js';
import { PACKAGE_ROOT } from '../../src/pack/package-root.js';

const BUILT = join(PACKAGE_ROOT, 'dist/src');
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

test('a pack is sent once, and each job is given the one that it asked for', async () => {
  const posts = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => posts.mockRestore());
  const whole = loadPack();
  const half = { ...whole, species: whole.species.filter((_, place) => place % 2 === 0) };
  const format = { mode: 'rotate', criterion: 'hp' };
  for (const [seed, pack] of [whole, half, whole, half].entries()) {
    expect(await search('deal', pack, format, `${seed}`)).toEqual(runToEnd(JOBS.deal(pack, format, `${seed}`)));
  }
  expect(posts.mock.calls.map(([call]) => JSON.stringify(call).includes('species'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('the thread imports no library but birpc', () => {
  const files = new Set(
    ['ai/worker.js', ...readdirSync(`${BUILT}/modes`).map((mode) => `modes/${mode}/ai/jobs.js`)]
      .map((file) => join(BUILT, file))
      .filter((file) => existsSync(file)),
  );
  const libraries = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(
      /^(?:import|import .* from|export .* from) '(.+)';$/gm,
    )) {
      if (name.startsWith('.')) files.add(join(dirname(file), name));
      else if (!name.startsWith('node:')) libraries.add(name);
    }
  }
  expect([...libraries]).toEqual(['birpc']);
});

test('a job that throws, or cannot be sent, fails alone', async () => {
  await expect(search('daily/puzzle', loadPack(), 'Tuesday')).rejects.toThrow('YYYY-MM-DD');
  await expect(search('odds', () => {})).rejects.toThrow('could not be cloned');
  expect(await search('odds', evenMatch())).toBeGreaterThan(0.5);
});
