import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { runBalance } from '../../src/cli/balance.js';
import { priceWriter } from '../../src/cli/balance-write.js';
import { loadPack } from '../../src/pack/load.js';

const root = mkdtempSync(join(tmpdir(), 'tallgrass-balance-'));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const HEADER = 'name,type,hp,attack,defence,speed,line';
const PLAIN = `${HEADER}\nWeak,Fire,9,5,5,5,Weak\nStrong,Fire,50,50,50,50,Strong\n`;

function packWith(species, parent = root) {
  mkdirSync(parent, { recursive: true });
  const directory = mkdtempSync(join(parent, 'pack-'));
  writeFileSync(join(directory, 'type_effectiveness.csv'), 'Fire,Water\n1,0.5\n2,1\n');
  writeFileSync(join(directory, 'species.csv'), species);
  return directory;
}

const speciesFile = (directory) => readFileSync(join(directory, 'species.csv'));

async function printed(options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await runBalance({ battles: 600, ...options });
  return log.mock.calls.splice(0).join('\n');
}

test('it prints each price, and stores them only when told to', async () => {
  const packDir = packWith(PLAIN);
  const report = await printed({ packDir });
  expect(report).toMatch(/^Strong +50 .*\nWeak +1 /m);
  expect(report).toContain('Add --write');
  expect(speciesFile(packDir).toString()).toBe(PLAIN);
  expect(await printed({ packDir, write: true })).toContain('Wrote the prices');
  expect(loadPack(packDir).species.map(({ price }) => price)).toEqual([1, 50]);
  expect(await printed({ packDir })).not.toContain('Add --write');
});

test('it says which listed prices are unfair', async () => {
  const packDir = packWith(`${HEADER},price\nWeak,Fire,9,5,5,5,Weak,7\nStrong,Fire,50,50,50,50,Strong,7\n`);
  const report = await printed({ packDir });
  expect(report).toMatch(/^Strong .* 7 +100\.0%$/m);
  expect(report).toContain('Outside 45 to 55%: Weak, Strong.');
});

test.each([true, false])('with a terminal: %s, the progress bar is drawn or not', async (isTTY) => {
  const written = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, write: (text) => written.push(text) });
  await printed({ packDir: packWith(PLAIN) });
  expect(written.join('')).toMatch(isTTY ? /░ 50%.*█ (99|100)%/s : /^$/);
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
};

// [old|new] marks each place that should change.
const LAYOUTS = {
  'a title, comments and no last newline': `My pack\r\n\r\n${HEADER}[|,price]\r\nAbé,Fire,1,2,3,4,Abé[|,7]\r\n# later, "maybe"\r\n B , Water ,1,2,3,4,B[|,12]`,
  'semicolons and decimal commas': `${HEADER.replaceAll(',', ';')}[|;price]\nAbé;Fire;1,5;2;3;4;Abé[|;7]\n;;;\nB;Water;1;2,5;3;4;B[|;12]\n`,
  'tabs, a margin and spare columns': `\t${HEADER.replaceAll(',', '\t')}\t[|price]\t\n\tAbé\tFire\t1\t2\t3\t4\tAbé\t[|7]\t\n\tB\tWater\t1\t2\t3\t4\tB[|\t12]\n`,
  'notes in quotes, and a short row': `${HEADER},notes[|,price]\n"Abé",Fire,1,2,3,4,Abé,"a, ""b""\nc"[|,7]\nB,Water,1,2,3,4,B[|,,12]\n`,
  'prices that are there already': `"Price",${HEADER}\r[3|7],Abé,Fire,1,2,3,4,Abé\r["40"|12],B,Water,1,2,3,4,B\r`,
};

test.each(Object.keys(LAYOUTS))('writing changes only the prices in a file with %s', async (layout) => {
  const version = (which) => LAYOUTS[layout].replace(/\[([^|]*)\|([^\]]*)\]/g, which);
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    const directory = packWith(encode(version('$1')));
    const pack = loadPack(directory);
    const write = await priceWriter(directory, pack);
    await write(pack.species.map((species, index) => ({ ...species, price: [7, 12][index] })));
    expect(speciesFile(directory).toString('latin1'), name).toBe(encode(version('$2')).toString('latin1'));
    expect(readdirSync(directory)).toHaveLength(2);
  }
});

test('it will not write inside an installed package, even through a link', async () => {
  const installed = packWith(PLAIN, join(root, 'node_modules', 'tallgrass'));
  symlinkSync(installed, join(root, 'link'), 'junction');
  for (const packDir of [installed, join(root, 'link')]) {
    await expect(runBalance({ packDir, write: true })).rejects.toThrow(/installed package\. Copy .* --pack/);
  }
  expect(speciesFile(installed).toString()).toBe(PLAIN);
});

test('an edit made during the run is kept', async () => {
  const directory = packWith(PLAIN);
  const pack = loadPack(directory);
  const write = await priceWriter(directory, pack);
  writeFileSync(join(directory, 'species.csv'), `${PLAIN}# mine\n`);
  await expect(write(pack.species)).rejects.toThrow('it changed during the run');
  expect(speciesFile(directory).toString()).toBe(`${PLAIN}# mine\n`);
});
