/** One line that names the file, the line where there is one, the cause and the fix. */
export class PackError extends Error {
  override name = 'PackError';

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line === undefined ? '' : ` line ${line}`}: ${problem}`);
  }
}

/** A file of a pack, decoded. */
export interface PackFile {
  path: string;
  text: string;
}
