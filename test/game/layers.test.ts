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
];
const ALLOWED = [
  ['src/modes/tower/views', 'src/modes/tower/model/purpose.js'],
  ['src/modes/tower/game', 'src/modes/tower/store/tables.js'],
  ['src/model', 'src/engine/turn.js'],
];

test('the linter refuses each import that points the wrong way, and no other', () => {
  const root = folderWith({});
  copyFileSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  const files = [...FORBIDDEN, ...ALLOWED].map(([folder, target], index) => {
    const file = `${folder}/case-${index}.ts`;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    const path = target.includes('/') ? relative(folder, target) : target;
    writeFileSync(join(root, file), `import { thing } from '${path}';\nthing();\n`);
    return file;
  });
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '-f', 'json'], { cwd: root, encoding: 'utf8' });
  const refused = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => filename.replaceAll('\\', '/'));
  expect(refused.sort()).toEqual(files.slice(0, FORBIDDEN.length).sort());
});
