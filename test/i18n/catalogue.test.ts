import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readCatalogue } from '../../scripts/read-catalogue.mjs';
import { COMMANDS } from '../../src/cli/modes.js';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/i18n/languages.js';
import { translator } from '../../src/i18n/translator.js';
import { BADGES } from '../../src/model/collection/badges.js';
import { TWISTS } from '../../src/modes/expedition/model/rules.js';
import { loadPack } from '../../src/pack/load.js';

const english = readCatalogue('locales/en');

test('each language is one folder and one row', () => {
  const folders = readdirSync('locales', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(Object.keys(LANGUAGES).sort());
});

// The compiler finds a key that the code uses and the English lacks.
test('no English message is unused', () => {
  const code = ['src', 'commands']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const words = new Set([...code.matchAll(/'([\w-]+)'|(\w+):/g)].map(([, text, property]) => text ?? property));
  // A key such as `mode-${mode}` counts only for the values that the code spells out somewhere.
  const templates = [...code.matchAll(/`([a-z][\w-]*-(?:\$\{[^}`]+\}[\w-]*)+)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]+\}/g, '(.+)')}$`),
  );
  const isSpelt = (part) => words.has(part) || /^\d+$/.test(part);
  const isUsed = (key) =>
    words.has(key) || english.quoted.has(key) || templates.some((each) => each.exec(key)?.slice(1).every(isSpelt));
  expect([...english.messages.keys()].filter((key) => !isUsed(key))).toEqual([]);
});

// The compiler cannot see into a sentence, so this finds those that outlive their command.
test('no message names a command that is not registered', () => {
  const pack = loadPack();
  const registered = COMMANDS.map((command) => command.define(translator('en'), pack).name);
  const named = readdirSync('locales', { recursive: true })
    .filter((file) => file.endsWith('.ftl'))
    .flatMap((file) => readFileSync(join('locales', file), 'utf8').match(/(?<=`\/)[a-z-]+/g) ?? []);
  expect(named).toContain('help');
  expect(named.filter((name) => !registered.includes(name))).toEqual([]);
});

describe.each(Object.keys(LANGUAGES))('locales/%s', (language) => {
  test('every message formats', () => {
    const t = translator(language);
    for (const [key, types] of english.messages) {
      const values = Object.fromEntries(Object.keys(types).map((name) => [name, 2]));
      expect(t(key, values), key).not.toMatch(/^$|[{}]/);
    }
  });
});

test.each([
  ['fr', /(?<!\u00a0)[:;!?%»]|«(?!\u00a0)|'/],
  ['de', /(?<!\u00a0)%/],
])('locales/%s spaces its signs as its glossary says', (language, fault) => {
  const lines = readdirSync(`locales/${language}`)
    .filter((file) => file.endsWith('.ftl'))
    .flatMap((file) => readFileSync(`locales/${language}/${file}`, 'utf8').split('\n'));
  expect(lines.filter((line) => fault.test(line.replace(/^#.*|`[^`]*`/g, '')))).toEqual([]);
});

test.each(LANGUAGE_CODES)('in %s, every badge and twist has a name of its own', (language) => {
  const t = translator(language);
  const names = [
    ...BADGES.map((badge) => t(`badge-${badge}`)),
    ...TWISTS.map((twist) => t(`expedition-twist-${twist}`)),
  ].map((name) => name.toLowerCase());
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
