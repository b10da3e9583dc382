import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../pack/folders.js';

const FORBIDDEN = [
  ['src/engine', 'src/model/game.js'],
  ['src/modes/tower/model', 'src/store/store.js'],
  ['src/model', 'src/game/core/games.js'],
  ['src/model', 'node:fs'],
  ['src/ai', 'src/store/store.js'],
  ['src/store/tables', 'src/game/core/games.js'],
  ['src/pack', 'src/views/text.js'],
  ['src/modes/tower/game', 'discord.js'],
  ['src/modes/tower/game', 'src/i18n/translator.js'],
  ['src/modes/tower/game', 'src/ai/search-thread.js'],
  ['src/game/battle', 'src/ai/scheduler.js'],
  ['src/modes/tower/views', 'src/modes/tower/game/runs.js'],
  ['src/views', 'src/store/errors.js'],
  ['src/views', 'src/ai/review.js'],
  ['commands', 'src/ai/search-thread.js'],
  ['commands', 'src/store/store.js'],
  ['src/clock', 'discord.js'],
  ['src/clock', 'src/discord/connection/client.js'],
  ['src/game/core', 'src/clock/alarms.js'],
  ['src/discord', 'commands/index.js'],
  ['src/playground/stand-in', 'src/game/core/games.js'],
  ['src/modes/tower/model', 'src/modes/tower/store/tables.js'],
  ['src/modes/tower/store', 'src/modes/tower/game/runs.js'],
  ['src/modes/tower/ai', 'src/modes/tower/views/battle.js'],
  ['src/modes/tower/game', 'src/modes/tower/views/battle.js'],
  ...['model', 'store', 'ai', 'game', 'views'].flatMap((layer) => [
    [`src/modes/tower/${layer}`, 'src/modes/daily/model/purpose.js'],
    [`src/${layer}`, 'src/modes/daily/model/purpose.js'],
  ]),
  ...['cli', 'clock', 'discord/routing', 'pack', 'playground'].map((folder) => [
    `src/${folder}`,
    'src/modes/daily/model/purpose.js',
  ]),
];
const ALLOWED = [
  ['src/game/core', 'src/modes/records.js'],
  ['src/views/battle', 'src/modes/views.js'],
  ['src/modes/tower/game', 'src/game/core/games.js'],
  ['commands', 'src/modes/tower/game/runs.js'],
  ['src/modes/tower/views', 'src/modes/tower/model/purpose.js'],
  ['src/modes/tower/game', 'src/modes/tower/store/tables.js'],
  ['src/model', 'src/engine/turn.js'],
];

/** The files, of these, in which the linter finds that rule broken. */
function refusedBy(rule: string, files: [path: string, source: string][]): string[] {
  const root = folderWith({});
  copyFileSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  for (const [path, source] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '-f', 'json'], { cwd: root, encoding: 'utf8' });
  const found = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes(rule));
  return [...new Set<string>(found.map(({ filename }) => filename.replaceAll('\\', '/')))].sort();
}

test.each(['import', 'import type'])('the linter refuses each %s that points the wrong way, and no other', (form) => {
  const files = [...FORBIDDEN, ...ALLOWED].map(([folder, target], index): [string, string] => {
    const path = target.includes('/') ? relative(folder, target).replaceAll('\\', '/') : target;
    return [`${folder}/case-${index}.ts`, `${form} { Thing } from '${path}';\n`];
  });
  const forbidden = files.slice(0, FORBIDDEN.length).map(([path]) => path);
  expect(refusedBy('no-restricted-imports', files)).toEqual(forbidden.sort());
});

test('the linter refuses a circle of imports, even of types alone', () => {
  const file = (name: string, other: string): [string, string] => [
    `src/game/${name}.ts`,
    `import type { ${other} } from './${other}.js';\nexport type ${name} = ${other}[];\n`,
  ];
  const files = [file('A', 'B'), file('B', 'A'), file('C', 'A')];
  expect(refusedBy('no-cycle', files)).toEqual(['src/game/A.ts', 'src/game/B.ts']);
});
