import { join } from 'node:path';
import { DEFAULT_RULES, type Pack } from '../engine/rules.js';
import { readChart } from './chart.js';
import { PackError, type PackFile } from './error.js';
import { LIMITS } from './limits.js';
import { PACKAGE_ROOT } from './package-root.js';
import { readRules } from './rules.js';
import { readSpecies } from './species.js';
import { NOT_TEXT, quote, readTextFile, UNDECODED, UnreadableFile } from './text.js';

export const SHIPPED_PACK = join(PACKAGE_ROOT, 'data');

/** Reads and checks a data pack. Throws a `PackError` at the first fault. */
export function loadPack(directory: string = SHIPPED_PACK): Pack {
  const species = required(join(directory, 'species.csv'));
  const chart = readChart(required(join(directory, 'type_effectiveness.csv')));
  const rulesFile = optional(join(directory, 'rules.json'));
  const rules = rulesFile ? readRules(rulesFile) : structuredClone(DEFAULT_RULES);
  return { species: readSpecies(species, chart, rules), chart, rules };
}

function required(path: string): PackFile {
  const file = optional(path);
  if (file) return file;
  throw new PackError(
    path,
    undefined,
    'there is no such file. Name a folder that holds species.csv and type_effectiveness.csv.',
  );
}

function optional(path: string): PackFile | undefined {
  try {
    const text = readTextFile(path, LIMITS.fileKilobytes);
    return text === undefined ? undefined : wholeText({ path, text });
  } catch (error) {
    throw error instanceof UnreadableFile ? new PackError(path, undefined, error.message) : error;
  }
}

function wholeText(file: PackFile): PackFile {
  if (file.text.includes('\0')) throw new PackError(file.path, undefined, NOT_TEXT);
  const lines = file.text.split('\n');
  const index = lines.findIndex((line) => line.includes(UNDECODED));
  if (index < 0) return file;
  const word = lines[index]!.split(/[,;|\t"]/).find((cell) => cell.includes(UNDECODED))!;
  const how = file.path.endsWith('.csv') ? 'as "CSV UTF-8" in Excel, or as UTF-8 in an editor' : 'as UTF-8';
  throw new PackError(file.path, index + 1, `${quote(word.trim())} is not in UTF-8. Save the file again ${how}.`);
}
