// Runs `tallgrass replay` on every .jsonl file in a folder, with that folder's pack/, and compares with `expect`.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../src/cli/main.js', import.meta.url));

/** Where a result first departs from what is expected of it. It may hold more keys, but not more items. */
function difference(actual: unknown, expected: unknown, path: string): string | undefined {
  const mismatch = `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  if (typeof expected !== 'object' || expected === null) return actual === expected ? undefined : mismatch;
  if (typeof actual !== 'object' || actual === null) return mismatch;
  if (Array.isArray(expected) && (!Array.isArray(actual) || actual.length !== expected.length)) return mismatch;
  return Object.entries(expected)
    .map(([key, value]) => difference(Reflect.get(actual, key), value, `${path}.${key}`))
    .find(Boolean);
}

function parseLines(text: string): { id?: unknown; expect?: object; error?: string }[] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node dist/scripts/check-conformance.js FOLDER');
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const name of readdirSync(folder).filter((file) => file.endsWith('.jsonl'))) {
  const file = join(folder, name);
  const { stdout } = spawnSync(process.execPath, [CLI, 'replay', '--pack', join(folder, 'pack'), file], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const results = parseLines(stdout);
  for (const [index, { id, expect }] of parseLines(readFileSync(file, 'utf8')).entries()) {
    const result = results[index];
    const fault = expect ? (result?.error ?? difference(result, { id, ...expect }, 'result')) : 'it has no "expect"';
    if (fault === undefined) passed++;
    else {
      failed++;
      console.error(`${name}, case ${JSON.stringify(id ?? index + 1)}: ${fault}`);
    }
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
