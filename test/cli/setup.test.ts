import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../pack/folders.js';

// Stands in for npm, since a real install takes minutes. scripts/check-package.ts uses the real one.
const NPM = `#!/bin/sh
echo "$1" >> calls
case $1 in
  ci) mkdir -p node_modules/typescript node_modules/sqlite3/build/Release
      echo '{"version":"1"}' | tee node_modules/typescript/package.json > node_modules/sqlite3/package.json
      touch node_modules/sqlite3/build/Release/node_sqlite3.node ;;
  rebuild) mkdir -p node_modules/sqlite3/build/Release
      touch node_modules/sqlite3/build/Release/node_sqlite3.node ;;
  run) mkdir -p dist/src/cli && touch dist/src/cli/main.js dist/src/old.js && ! grep -rq broken src ;;
esac`;

const lockFile = (version: string) =>
  JSON.stringify({
    packages: {
      '': {},
      'node_modules/sqlite3': { version },
      'node_modules/typescript': { version: '1', dev: true },
      'node_modules/another-platform': { version: '1', optional: true },
    },
  });

/** A clone that has been set up once. `setUp` returns the npm commands that ran. */
function clone() {
  const folder = folderWith({ 'package.json': '{"engines":{"node":">=20"}}', 'package-lock.json': lockFile('1') });
  const at = (path: string) => join(folder, path);
  const write = (path: string, text: string) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text, { mode: 0o755 });
  };
  const remove = (path: string) => rmSync(at(path), { recursive: true, force: true });
  const setUp = (...flags: string[]) => {
    remove('calls');
    const env = { PATH: `${at('bin')}${delimiter}${process.env.PATH}` };
    const { status } = spawnSync(process.execPath, [at('scripts/setup.mjs'), ...flags], { env });
    const calls = existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : [];
    return status === 0 ? calls : [...calls, 'failed'];
  };
  write('bin/npm', NPM);
  write('src/old.ts', 'one');
  cpSync('scripts/setup.mjs', at('scripts/setup.mjs'));
  expect(setUp()).toEqual(['ci', 'run']);
  return { at, write, remove, setUp };
}

describe.skipIf(process.platform === 'win32')('the set-up', () => {
  test('builds again only when the content of the sources changes', () => {
    const { at, write, remove, setUp } = clone();
    utimesSync(at('src/old.ts'), 1, 1);
    expect(setUp('--dev')).toEqual([]);
    write('src/old.ts', 'broken');
    expect(setUp()).toEqual(['run', 'failed']);
    write('src/old.ts', 'one');
    expect(setUp()).toEqual(['run']);

    remove('src/old.ts');
    write('bin/npm', '#!/bin/sh');
    setUp();
    expect(existsSync(at('dist/src/old.js'))).toBe(false);
  });

  test('goes on under a Node that is too old', () => {
    const { write, setUp } = clone();
    write('package.json', '{"engines":{"node":"^98.1.0 || >=99.0.0"}}');
    expect(setUp()).toEqual(['run']);
  });

  test('rebuilds a SQLite driver that was compiled for a later Node', () => {
    const { write, setUp } = clone();
    const compiledFor = (version: number) =>
      write(
        'node_modules/sqlite3/build/config.gypi',
        `# Generated\n{"variables": {"node_module_version": ${version}}}`,
      );
    const present = Number(process.versions.modules);
    for (const version of [present - 1, present]) {
      compiledFor(version);
      expect(setUp()).toEqual([]);
    }
    compiledFor(present + 1);
    expect(setUp()).toEqual(['rebuild']);
    expect(setUp()).toEqual([]);
  });

  test('installs only what the lock file wants and the command needs', () => {
    const { write, remove, setUp } = clone();
    remove('node_modules/sqlite3/build/Release/node_sqlite3.node');
    expect(setUp()).toEqual(['rebuild']);
    remove('node_modules/typescript');
    expect(setUp()).toEqual([]);
    expect(setUp('--dev')).toEqual(['ci']);
    write('package-lock.json', lockFile('2'));
    expect(setUp('--no-install')).toEqual(['run']);
    expect(setUp()).toEqual(['ci']);
  });
});
