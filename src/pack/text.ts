import { closeSync, openSync, readSync } from 'node:fs';

/** Says what is wrong with a file and how to put it right. The caller adds the file's name. */
export class UnreadableFile extends Error {}

/** Reads a text file in any encoding that editors save. Undefined if there is no such file. */
export function readTextFile(path: string, maxKilobytes: number): string | undefined {
  const bytes = readStart(path, maxKilobytes * 1024 + 1);
  if (!bytes) return undefined;
  if (bytes.length > maxKilobytes * 1024) {
    throw new UnreadableFile(`it is over the limit of ${maxKilobytes} KB. Check that it is the right file.`);
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new UnreadableFile('it is not a text file. Save it as plain text (UTF-8).');
  return text.replace(/\r\n?/g, '\n');
}

/** UTF-16 shows itself by its byte-order mark, or by the zero half of its first character. */
export function utf16Encoding([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

// Some versions of Node decode Windows-1252 as Latin-1, which has control codes in place of these.
const WINDOWS_1252_FROM_0X80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Buffer): string {
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return bytes
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252_FROM_0X80[code.charCodeAt(0) - 0x80]!);
  }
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
