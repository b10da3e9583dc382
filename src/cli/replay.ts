import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { getEncoding } from 'encoding-sniffer';
import type { Pack } from '../engine/rules.js';
import { loadPack } from '../pack/load.js';
import { NOT_TEXT } from '../pack/text.js';
import { CaseError, playCase } from './replay-case.js';

const MAX_LINE_CHARACTERS = 100_000;
const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const TOO_LARGE = `The input is over the limit of ${MAX_MEGABYTES} MB. Split it into smaller files.`;

/** Prints a result for each case. Resolves to whether every line was a valid case. */
export async function runReplay({ packDir, file }: { packDir?: string; file?: string }): Promise<boolean> {
  const pack = loadPack(packDir);
  const input = file === undefined || file === '-' ? process.stdin : await openCases(file);
  let valid = true;
  async function* printed(): AsyncGenerator<string> {
    for await (const result of replayAll(pack, input)) {
      if ('error' in result) valid = false;
      yield `${JSON.stringify(result)}\n`;
    }
  }
  try {
    await pipeline(printed, process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` may stop early.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
  return valid;
}

/** A result or an `error` for each line that is not blank, as the bytes arrive. */
export async function* replayAll(pack: Pack, input: AsyncIterable<Buffer>): AsyncGenerator<object> {
  let number = 0;
  for await (const line of linesOf(decoded(input))) {
    number++;
    try {
      if (line.length > MAX_LINE_CHARACTERS) {
        throw new CaseError(
          `it is over the limit of ${MAX_LINE_CHARACTERS} characters. Put each case on its own line.`,
        );
      }
      if (line.includes('\0')) throw new CaseError(NOT_TEXT);
      if (line.trim() !== '') yield playCase(pack, line.trim());
    } catch (error) {
      if (!(error instanceof CaseError)) throw error;
      yield { error: `line ${number}: ${error.message}` };
    }
  }
}

async function openCases(file: string): Promise<Readable> {
  const handle = await open(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read (${code}). Check its name and permissions.`);
  });
  const stats = await handle.stat();
  if (!stats.isDirectory() && stats.size <= MAX_BYTES) return handle.createReadStream();
  await handle.close();
  throw new Error(stats.isDirectory() ? `${file} is a folder. Name a file of cases, or use --pack.` : TOO_LARGE);
}

async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held = Buffer.alloc(0);
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(TOO_LARGE);
    held = Buffer.concat([held, chunk]);
    // JSON is Unicode, and a stream cannot wait for a sample, so only a byte-order mark is looked at.
    if (size < 2) continue;
    decoder ??= new TextDecoder(getEncoding(held.subarray(0, 2), { defaultEncoding: 'utf-8' }));
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}

/** Unlike readline, this keeps only the start of an overlong line, so memory stays bounded. */
async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  let afterReturn = false;
  for await (const text of texts) {
    if (text === '') continue;
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    unfinished = lines.pop()!.slice(0, MAX_LINE_CHARACTERS + 1);
    yield* lines;
  }
  yield unfinished;
}
