import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES } from '../../src/i18n/languages.js';
import { folderWith } from '../pack/folders.js';
import { translationFaults } from './faults.js';

// One language's: npx vitest run test/i18n -t locales/fr

describe.each(LANGUAGE_CODES.filter((code) => code !== DEFAULT_LANGUAGE).map((code) => `locales/${code}`))(
  '%s',
  (folder) => {
    test('is a whole translation of the English', () => {
      const report = Object.entries(translationFaults('locales/en', folder)).map(
        ([file, faults]) => `${folder}/${file}\n${faults.map((fault) => `  ${fault}\n`).join('')}`,
      );
      if (report.length > 0) expect.fail(`\n${report.join('')}`);
    });

    test('has a glossary', () => {
      expect(readdirSync(folder)).toContain('glossary.md');
    });
  },
);

const ENGLISH = `
hello = Hello { $name }, try \`/tower climb\`
lives = { $lives ->
    [0] None
    [one] { $lives } life
   *[other] { $lives } lives
  }
rated = { $ranked ->
    [yes] Ranked
   *[no] Friendly
  }
`;
const faultsOf = (source: string, file = 'a.ftl') =>
  translationFaults(folderWith({ 'a.ftl': ENGLISH }), folderWith({ [file]: source }));

test('a translation may have other plural forms than the English', () => {
  expect(faultsOf(ENGLISH.replace('[one]', '[2] Both\n    [many]'))).toEqual({});
});

test.each([
  [/hello.*/, '', 'hello: missing'],
  ['hello', 'spare = Spare\nhello', 'spare: not in the English'],
  ['{ $name }', 'you', 'hello: does not show $name'],
  ['{ $name }', '{ $name } { $nom }', 'hello: is not given $nom'],
  [/\{ \$lives \} /g, '', 'lives: does not show $lives'],
  ['[0] None', '', 'lives: lacks the variant $lives [0]'],
  ['[yes] Ranked', '', 'rated: lacks the variant $ranked [yes]'],
  ['[yes]', '[oui] Oui\n    [yes]', 'rated: has the unknown variant $ranked [oui]'],
  ['climb', 'monter', 'hello: does not name the command /tower climb'],
])('with %s changed to %j, the check says "%s"', (from, to, fault) => {
  expect(faultsOf(ENGLISH.replace(from, to))).toEqual({ 'a.ftl': [fault] });
});

test('a message in the wrong file is a fault, and a syntax error names its line', () => {
  expect(faultsOf(ENGLISH, 'b.ftl')['a.ftl']).toContain('hello: belongs in a.ftl');
  expect(() => faultsOf(ENGLISH.replace('*[no]', '[no]'))).toThrow(/a\.ftl, line 8/);
});
