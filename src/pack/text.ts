import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { detect } from 'chardet';
import iconv from 'iconv-lite';

export const NOT_TEXT = 'it is not a text file. Save it as plain text (UTF-8).';

/** Says what is wrong with a file and how to put it right. The caller adds the file's name. */
export class UnreadableFile extends Error {}

/** Reads a text file in any encoding that editors save. Undefined if there is no such file. */
export function readTextFile(path: string, maxKilobytes: number): string | undefined {
  const bytes = readStart(path, maxKilobytes * 1024 + 1);
  if (!bytes) return undefined;
  if (bytes.length > maxKilobytes * 1024) {
    throw new UnreadableFile(`it is over the limit of ${maxKilobytes} KB. Check that it is the right file.`);
  }
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes('\0')) throw new UnreadableFile(NOT_TEXT);
  return text.replace(/\r\n?/g, '\n');
}

export function encodingOf(bytes: Buffer): iconv.Encoding {
  // chardet alone takes UTF-8 for Latin-1 when English comments outweigh an accent or two, as in a short .env.
  const encoding = isUtf8(bytes) ? 'utf-8' : detect(bytes);
  if (encoding && iconv.encodingExists(encoding)) return encoding;
  throw new UnreadableFile(NOT_TEXT);
}

function readStart(path: string, length: number): Buffer | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(length);
    let filled = 0;
    for (let read = -1; read !== 0 && filled < length; filled += read) {
      read = readSync(file, bytes, filled, length - filled, null);
    }
    return bytes.subarray(0, filled);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new UnreadableFile(`it cannot be read (${code}). Check that it is a file, and its permissions.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Quotes a piece of input for a one-line message. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, '�')}"`;
}
