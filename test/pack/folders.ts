import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, onTestFinished, TestRunner } from 'vitest';

export type Files = Record<string, string | Uint8Array | undefined>;

/** A new folder that holds these files, until the test ends, or else the test file. */
export function folderWith(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-files-'));
  (TestRunner.getCurrentTest() ? onTestFinished : afterAll)(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    if (content !== undefined) writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Removes the file first, since truncating one makes some file systems wait for the disk. */
export function overwrite(path: string, content: string | Uint8Array): void {
  rmSync(path, { force: true });
  writeFileSync(path, content);
}

export const SPECIES = `name,type,hp,attack,defence,speed,line
Ember,Fire,20,22,10,4.5,Ember>Blaze
Dew’drop,Water,30,10,12,3,Mist>Dew’drop
Flabébé,Grass,10,8,6,9,Flabébé
`;
export const CHART = `Fire,Water,Grass
0.5,0.5,2
2,0.5,0.5
0.5,2,1
`;

/** A small pack, with some of its files replaced. */
export function packWith(files: Files = {}): string {
  return folderWith({ 'species.csv': SPECIES, 'type_effectiveness.csv': CHART, ...files });
}

/** Ways in which editors save the same text. */
export const ENCODINGS: [string, (text: string) => string | Uint8Array][] = [
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['no final line break', (text) => text.trimEnd()],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
];

/** A valid text with a few stretches replaced, which gets further into a parser than noise does. */
export function damaged(text: string): fc.Arbitrary<string | Uint8Array> {
  const piece = fc.oneof(
    fc.constantFrom(
      '',
      '"',
      ',',
      ';',
      '\t',
      '\n',
      '\r',
      '>',
      '#',
      '=',
      '{',
      '[',
      '-1',
      '0',
      '1e999',
      'null',
      '\0',
      '__proto__',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(6), piece), { minLength: 1, maxLength: 3 });
  const edited = edits.map((all) =>
    all.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text),
  );
  return fc.oneof({ arbitrary: edited, weight: 9 }, { arbitrary: fc.uint8Array(), weight: 1 });
}
