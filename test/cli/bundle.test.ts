import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../pack/folders.js';

/** The real build script, on a bot of a few lines. */
function smallBot() {
  const folder = folderWith({ 'package.json': '{"type":"module","dependencies":{}}' });
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const run = (file: string) => spawnSync(process.execPath, [file], { cwd: folder, encoding: 'utf8' });
  for (const path of ['scripts/bundle.mjs', 'src/playground/page', 'src/views/pictures/glyphs.ts'])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const path of ['scripts/check-conformance.ts', 'src/playground/page/main.tsx', 'src/modes/one/ai/jobs.ts'])
    write(path, '');
  write('src/playground/page/tsconfig.json', '{}');
  write('src/ai/worker.ts', 'console.log("searching");');
  write('src/cli/main.ts', 'await import("./late.js");');
  write('src/cli/late.ts', 'console.log("first");');
  const lateChunks = () => readdirSync(join(folder, 'dist/bot')).filter((name) => name.startsWith('late-'));
  return { write, run, lateChunks, build: () => run('scripts/bundle.mjs') };
}

test('a missing package fails the build, and what a running bot has yet to load stays until a build succeeds', () => {
  const { write, run, lateChunks, build } = smallBot();
  expect(build().status).toBe(0);

  write('src/cli/late.ts', 'import "not-installed";');
  expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('not-installed') });
  expect(run('dist/src/cli/main.js').stdout).toBe('first\n');
  expect(run('dist/bot/ai/worker.js').stdout).toBe('searching\n');

  write('src/cli/late.ts', 'console.log("second");');
  expect(build().status).toBe(0);
  expect(run('dist/src/cli/main.js').stdout).toBe('second\n');
  expect(lateChunks()).toHaveLength(1);
});
