import { readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { getEncoding } from 'encoding-sniffer';
import { priceOf } from '../engine/budget.js';
import type { Pack, Species } from '../engine/rules.js';
import { PackError, type PackFile } from '../pack/error.js';
import { LIMITS } from '../pack/limits.js';
import { readSpecies, SPECIES_COLUMNS } from '../pack/species.js';
import { nameKey } from '../pack/spelling.js';
import { readTable } from '../pack/table.js';
import { readTextFile } from '../pack/text.js';

/**
 * Checks that a pack's species.csv can take prices, and gives the function that stores them and returns the file's
 * path. Only the price cells change: the encoding, delimiter, line endings, comments and other columns stay.
 */
export async function priceWriter(directory: string, pack: Pack): Promise<(priced: Species[]) => Promise<string>> {
  const path = await realpath(join(directory, 'species.csv'));
  const refuse = (problem: string): never => {
    throw new PackError(path, undefined, problem);
  };
  const unwritable = ({ code }: NodeJS.ErrnoException): never =>
    refuse(`it cannot be written (${code}). Check the disk, and the permissions of the file and its folder.`);
  if (path.split(sep).includes('node_modules')) {
    refuse('it is part of an installed package. Copy its folder elsewhere, and name the copy with --pack.');
  }

  const original = await readFile(path);
  const file = packFile(path);
  const draft = `${path}.${process.pid}.tmp`;
  const tryDraft = async (priced: Species[], keep: boolean): Promise<void> => {
    try {
      const bytes = withPrices(file, original, priced.map(priceOf));
      await writeFile(draft, bytes, { mode: (await stat(path)).mode, flush: true }).catch(unwritable);
      if (!readsAs(draft, { ...pack, species: priced })) {
        refuse('prices cannot be added to it safely. Save it again as a plain CSV file, well under the size limit.');
      }
      if (keep) await rename(draft, path).catch(unwritable);
    } finally {
      await rm(draft, { force: true });
    }
  };

  await tryDraft(
    pack.species.map((species) => ({ ...species, price: LIMITS.price })),
    false,
  );
  return async (priced) => {
    if (!original.equals(await readFile(path)))
      refuse('it changed during the run, and was left alone. Run this again.');
    await tryDraft(priced, true);
    return path;
  };
}

function packFile(path: string): PackFile {
  return { path, text: readTextFile(path, LIMITS.fileKilobytes) ?? '' };
}

function readsAs(path: string, { species, chart, rules }: Pack): boolean {
  try {
    return isDeepStrictEqual(readSpecies(packFile(path), chart, rules), species);
  } catch {
    return false;
  }
}

function withPrices(file: PackFile, bytes: Buffer, prices: number[]): Buffer {
  const { rows, delimiter } = readTable(file, SPECIES_COLUMNS.length);
  const [header, ...body] = rows.slice(-prices.length - 1);
  const cellsByLine = new Map(body.map(({ line }, index) => [line, String(prices[index])]));

  const headings = records(file.text, delimiter).find(({ line }) => line === header!.line)?.cells ?? [];
  let column = headings.findIndex((heading) => nameKey(heading) === 'price');
  if (column < 0) {
    column = headings.findLastIndex((heading) => /[^\s"]/.test(heading)) + 1;
    cellsByLine.set(header!.line, 'price');
  }
  return editText(bytes, (text) =>
    records(text, delimiter)
      .map(({ line, cells, ending }) => {
        // `join` writes the gaps of a short row as empty cells.
        if (cellsByLine.has(line)) cells[column] = cellsByLine.get(line)!;
        return cells.join(delimiter) + ending;
      })
      .join(''),
  );
}

interface RawRecord {
  /** The line that it ends on. */
  line: number;
  /** As written, with their quotes and spaces. */
  cells: string[];
  ending: string;
}

/** Splits a CSV file so that joining the pieces gives it back exactly, which a parser's tidied cells would not. */
function records(text: string, delimiter: string): RawRecord[] {
  const cellPattern = new RegExp(`((?: *"(?:[^"]|"")*")?[^${delimiter}\\r\\n]*)([${delimiter}]|\\r\\n?|\\n|$)`, 'g');
  const found: RawRecord[] = [];
  let cells: string[] = [];
  let line = 0;
  for (const [, cell = '', ending = ''] of text.matchAll(cellPattern)) {
    cells.push(cell);
    if (ending === delimiter) continue;
    line += cells.join().split(/\r\n?|\n/).length;
    found.push({ line, cells, ending });
    cells = [];
  }
  return found;
}

/** Keeps the file's encoding and its byte-order mark. */
function editText(bytes: Buffer, edit: (text: string) => string): Buffer {
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8' });
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes).replace(/[^\ufeff].*/s, edit);
  const edited = Buffer.from(text, encoding.startsWith('UTF-16') ? 'utf16le' : 'utf8');
  return encoding === 'UTF-16BE' ? edited.swap16() : edited;
}
