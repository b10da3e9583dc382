import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../pack/folders.js';

// Stands in for npm, since a real install takes minutes. scripts/check-package.ts uses the real one.
const NPM = `#!/bin/sh
echo "$1" >> "$CALLS"
case $1 in
  ci|install) [ $1 = ci ] && rm -rf node_modules
      case "$*" in *--workspaces=true*) tools=typescript ;; esac
      for name in rolldown sqlite3 $tools; do
        mkdir -p node_modules/$name && echo '{"version":"1"}' > node_modules/$name/package.json
      done
      touch node_modules/.package-lock.json ;;
  rebuild) case $PWD in *' '*|*'('*) exit 1 ;; esac
      mkdir -p node_modules/sqlite3/build/Release
      touch node_modules/sqlite3/build/Release/node_sqlite3.node ;;
  run) mkdir -p dist/src/cli && touch dist/src/cli/main.js dist/src/old.js && ! grep -rq broken src ;;
esac`;

const lockFile = (version: string) =>
  JSON.stringify({
    packages: {
      '': { dependencies: { sqlite3: version }, devDependencies: { rolldown: '1' } },
      tools: { devDependencies: { typescript: '1' } },
      'node_modules/rolldown': { version: '1', dev: true },
      'node_modules/sqlite3': { version },
      'node_modules/typescript': { version: '1', dev: true },
      'node_modules/another-platform': { version: '1', optional: true },
    },
  });

/** `setUp` returns the npm commands that ran. */
function freshClone(name: string, temporary = folderWith()) {
  const folder = join(folderWith(), name);
  let printed = '';
  const at = (path: string) => join(folder, path);
  const write = (path: string, text: string) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text, { mode: 0o755 });
  };
  const remove = (path: string) => rmSync(at(path), { recursive: true, force: true });
  const setUp = (...flags: string[]) => {
    remove('calls');
    const env = { PATH: `${at('bin')}${delimiter}${process.env.PATH}`, CALLS: at('calls'), TMPDIR: temporary };
    const { status, stderr } = spawnSync(process.execPath, [at('scripts/setup.mjs'), ...flags], { env });
    printed = String(stderr);
    const calls = existsSync(at('calls')) ? readFileSync(at('calls'), 'utf8').trim().split('\n') : [];
    return status === 0 ? calls : [...calls, 'failed'];
  };
  write('package.json', '{"engines":{"node":">=20"}}');
  write('package-lock.json', lockFile('1'));
  write('bin/npm', NPM);
  write('src/old.ts', 'one');
  cpSync('scripts/setup.mjs', at('scripts/setup.mjs'));
  return { at, write, remove, setUp, printed: () => printed };
}

/** A clone that has been set up once. */
function clone() {
  const made = freshClone('tallgrass');
  expect(made.setUp()).toEqual(['ci', 'rebuild', 'run']);
  return made;
}

describe.skipIf(process.platform === 'win32')('the set-up', () => {
  test('builds again only when the content of the sources changes', () => {
    const { at, write, remove, setUp } = clone();
    utimesSync(at('src/old.ts'), 1, 1);
    expect(setUp()).toEqual([]);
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
    const { at, write, remove, setUp } = clone();
    expect(existsSync(at('node_modules/typescript'))).toBe(false);
    remove('node_modules/sqlite3/build/Release/node_sqlite3.node');
    expect(setUp()).toEqual(['rebuild']);
    remove('node_modules/rolldown');
    expect(setUp()).toEqual([]);
    expect(setUp('--dev', '--no-build')).toEqual(['install']);
    expect(setUp('--dev')).toEqual(['run']);
    expect(setUp('--dev')).toEqual([]);
    write('package-lock.json', lockFile('2'));
    expect(setUp('--no-install')).toEqual(['run']);
    expect(setUp()).toEqual(['install']);
  });

  test('installs once, and not at every start, for a stale tool that an earlier release left', () => {
    const { write, setUp } = clone();
    write('node_modules/typescript/package.json', '{"version":"0"}');
    expect(setUp()).toEqual(['install']);
    expect(setUp()).toEqual([]);
  });

  test('starts again after an install that was cut short', () => {
    const { remove, setUp } = clone();
    remove('node_modules/.package-lock.json');
    expect(setUp()).toEqual(['ci', 'rebuild']);
  });

  test.each(['tall grass', 'tallgrass (1)'])('compiles the driver elsewhere for a clone in %s', (name) => {
    const temporary = folderWith();
    const { at, setUp } = freshClone(name, temporary);
    expect(setUp()).toEqual(['ci', 'ci', 'rebuild', 'run']);
    expect(existsSync(at('node_modules/sqlite3/build/Release/node_sqlite3.node'))).toBe(true);
    expect(readdirSync(temporary)).toEqual([]);
    expect(setUp()).toEqual([]);
  });

  test('names the folder, and not Node, when the temporary one is no better', () => {
    const temporary = join(folderWith(), 'temporary files');
    mkdirSync(temporary);
    const { setUp, printed } = freshClone('tall grass', temporary);
    expect(setUp()).toEqual(['ci', 'ci', 'rebuild', 'failed']);
    expect(printed()).toContain(`cannot be compiled in ${temporary}`);
    expect(printed()).not.toContain('Node');
    expect(readdirSync(temporary)).toEqual([]);
  });
});
