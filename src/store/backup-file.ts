import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { ignore } from './batch.js';
import { BULK_PAGE_ROWS, type Row } from './database.js';
import { codeOf, oneLine } from './errors.js';
import { removeAbandoned, replaceWhole } from './partial-file.js';

// A backup is gzipped JSON lines: a header, one [key, text] for each row, and a footer that counts them.
const FORMAT = 'tallgrass-backup';
/** The storage format of its rows. An older release must refuse the file before it replaces any data. */
export const FORMAT_VERSION = 3;
/** In characters. No value that the bot stores comes near it. */
const LONGEST_LINE = 4_000_000;
const TOO_LONG = `is over the limit of ${LONGEST_LINE.toLocaleString('en-GB')} characters`;
const header = z.object({ format: z.literal(FORMAT), version: z.int(), made: z.string().optional() });
const row = z.tuple([z.string(), z.string().nullable()]);
const footer = z.object({ rows: z.int() });

export interface WriteOptions {
  /** The rows' storage format, if it is an earlier one. */
  format?: number;
  signal?: AbortSignal;
}

/** Returns the number of rows. `file` is replaced only once the whole backup is on disk, and has been read back. */
export async function writeBackup(
  file: string,
  pages: AsyncIterable<Row[]>,
  { format = FORMAT_VERSION, signal }: WriteOptions = {},
): Promise<number> {
  let rows = 0;
  async function* text(): AsyncIterable<string> {
    yield toLine({ format: FORMAT, version: format, made: new Date().toISOString() });
    for await (const page of pages) {
      rows += page.length;
      yield page.map(rowLine).join('');
    }
    yield toLine({ rows });
  }

  await removeAbandoned(file, isPartialBackup);
  try {
    await replaceWhole(file, async (sink, partial) => {
      await pipeline(text, createGzip(), sink);
      for await (const _ of readBackup(partial)) signal?.throwIfAborted();
    });
    return rows;
  } catch (error) {
    if (!codeOf(error)) throw error;
    throw new Error(`Cannot write ${file} (${codeOf(error)}): check that its folder exists, is writable and has room.`);
  }
}

/** Only a file that is read to its end without an error is known to be whole. */
export async function* readBackup(file: string): AsyncIterable<Row[]> {
  let state: 'header' | 'rows' | 'ended' = 'header';
  let page: Row[] = [];
  let pageLength = 0;
  let rows = 0;
  let newer = false;
  try {
    for await (const line of linesOf(file)) {
      const value: unknown = JSON.parse(line);
      if (state === 'header') {
        newer = header.parse(value).version > FORMAT_VERSION;
        if (newer) break;
        state = 'rows';
      } else if (state === 'ended') {
        throw new Error('text after the footer');
      } else if (Array.isArray(value)) {
        rows++;
        pageLength += line.length;
        if (page.push(row.parse(value)) < BULK_PAGE_ROWS && pageLength < LONGEST_LINE) continue;
        yield page;
        [page, pageLength] = [[], 0];
      } else {
        if (footer.parse(value).rows !== rows) throw new Error('rows are missing');
        state = 'ended';
      }
    }
  } catch (error) {
    if (error instanceof RangeError) {
      throw new Error(
        `A line of ${file} ${TOO_LONG}, so it is not a Tallgrass backup: name a file made by tallgrass backup.`,
      );
    }
    if (error instanceof Error && 'syscall' in error) {
      throw new Error(`Cannot read ${file} (${codeOf(error)}): check the path and its permissions.`);
    }
    // Damage can be found before any text has come out of a file that does start as gzip.
    const gzipDamaged = codeOf(error).startsWith('Z_') && !/header check/.test(oneLine(error));
    if (state !== 'header' || gzipDamaged) state = 'rows';
  }
  if (newer) throw new Error(`${file} was made by a newer release: upgrade Tallgrass to restore it.`);
  if (state === 'header') throw new Error(`${file} is not a Tallgrass backup: name a file made by tallgrass backup.`);
  if (state === 'rows') throw new Error(`${file} is cut short or damaged: copy it again, or use another backup.`);
  if (page.length > 0) yield page;
}

async function* linesOf(file: string): AsyncIterable<string> {
  const text = createGunzip().setEncoding('utf8');
  // Any failure also destroys `text`, and so is thrown by the loop.
  pipeline(createReadStream(file), text).catch(ignore);
  let rest = '';
  for await (const chunk of text) {
    const lines = (chunk as string).split('\n');
    lines[0] = rest + lines[0];
    if (lines[0].length > LONGEST_LINE) throw new RangeError();
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

/** When a backup was made, or undefined if the file does not start as one. */
export async function backupMadeAt(file: string): Promise<number | undefined> {
  try {
    for await (const line of linesOf(file)) return Date.parse(header.parse(JSON.parse(line)).made ?? '') || 0;
  } catch {
    // What cannot be read is not known to be ours.
  }
  return undefined;
}

/** One that was cut off before its first bytes is known by its name. */
async function isPartialBackup(partial: string): Promise<boolean> {
  return /^tallgrass-.*\.backup\./.test(basename(partial)) || (await backupMadeAt(partial)) !== undefined;
}

/** A backup that could not be restored is not made. */
function rowLine([key, text]: Row): string {
  const line = toLine([key, text]);
  if (line.length > LONGEST_LINE) throw new Error(`The stored value ${key} ${TOO_LONG}: repair or delete that row.`);
  return line;
}

function toLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
