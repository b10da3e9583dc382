import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, onTestFinished, test } from 'vitest';
import { readCatalogue } from '../../scripts/read-catalogue.mjs';
import { createTranslator, translator } from '../../src/i18n/translator.js';

const SAMPLE = `
hits = { $count ->
    [one] { $count } Treffer von { $name }
   *[other] { $count } Mal getroffen
  }
rated = { $ranked ->
    [yes] Gewertet: { hits }
   *[no] Frei
  }
side = { $side ->
    [red] Rot
   *[blue] Blau
  }
`;

function german() {
  const bundle = new FluentBundle('de', { useIsolating: false });
  bundle.addResource(new FluentResource(SAMPLE));
  return createTranslator('de', bundle);
}

function read(source) {
  const folder = mkdtempSync(join(tmpdir(), 'catalogue-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'sample.ftl'), source);
  return readCatalogue(folder);
}

test('plurals, lists and numbers follow the language', () => {
  const [de, en] = [german(), translator('en')];
  expect(de('rated', { ranked: true, count: 1, name: 'Red' })).toBe('Gewertet: 1 Treffer von Red');
  expect(de('hits', { count: 4.5, name: 'Red' })).toBe('4,5 Mal getroffen');
  expect([de.list(['a', 'b', 'c']), en.list(['a', 'b', 'c'], 'or')]).toEqual(['a, b und c', 'a, b or c']);
  expect([de, en].map((t) => t.list(['a', 'b', 'c'], 'commas'))).toEqual(['a, b und c', 'a, b, c']);
  expect([1500, 12000, -0].map((value) => en.number(value))).toEqual(['1500', '12,000', '0']);
});

test('a message that a language lacks is in English, and one that English lacks is a fault', () => {
  expect(german()('failure-reference', { reference: 'x1' })).toBe('Reference `x1`');
  expect(() => german()('no-such-key')).toThrow('no-such-key');
});

test('an argument is typed by how the message uses it', () => {
  expect(Object.fromEntries(read(SAMPLE).messages)).toEqual({
    hits: { count: 'number', name: 'string | number' },
    rated: { ranked: 'boolean', count: 'number', name: 'string | number' },
    side: { side: "'red' | 'blue'" },
  });
});

test.each([
  ['a = 1\nb = { $open\n', /sample\.ftl, line 2/],
  ['a = 1\na = 2\n', /line 2: a is defined twice/],
  ['a = { b }\n', /quotes b/],
])('a broken catalogue stops the build: %j', (source, fault) => {
  expect(() => read(source)).toThrow(fault);
});
