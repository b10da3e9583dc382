import { closeSync, openSync, readSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';

export const NOT_TEXT = 'it is not a text file. Save it as plain text (UTF-8).';
/** What decoding leaves in place of a byte that is not UTF-8. */
export const UNDECODED = '\ufffd';

/** Says what is wrong with a file and how to put it right. The caller adds the file's name. */
export class UnreadableFile extends Error {}

/** Reads UTF-8, or UTF-16 with a byte-order mark: a code page cannot be guessed. Undefined if there is no such file. */
export function readTextFile(path: string, maxKilobytes: number): string | undefined {
  const bytes = readStart(path, maxKilobytes * 1024 + 1);
  if (!bytes) return undefined;
  if (bytes.length > maxKilobytes * 1024) {
    throw new UnreadableFile(`it is over the limit of ${maxKilobytes} KB. Check that it is the right file.`);
  }
  return decodeBuffer(bytes, { defaultEncoding: 'utf-8' }).replace(/\r\n?/g, '\n');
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
