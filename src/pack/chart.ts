import { MAX_TYPES, type TypeChart } from '../engine/rules.js';
import { PackError, type PackFile } from './error.js';
import { LIMITS, nameProblem } from './limits.js';
import { nameKey } from './spelling.js';
import { type Row, readRows, toNumber } from './table.js';
import { quote } from './text.js';

export function readChart(file: PackFile): TypeChart {
  const rows = readRows(file, 2);
  const start = rows.findIndex(({ cells }) => cells.some((cell) => toNumber(cell) !== undefined));
  const header = rows[start - 1];
  if (!header) {
    const problem = 'a header of defending types must come first, then a row of numbers for each attacking type.';
    throw new PackError(file.path, rows[0]?.line, problem);
  }
  const body = rows.slice(start);
  const labelled = body.filter(({ cells }) => toNumber(cells[0]!) === undefined).length > body.length / 2;
  const types = readTypes(file, header, labelled && hasCorner(header, body));
  if (body.length !== types.length) {
    const problem = `there are ${body.length} rows for ${types.length} types. Give each type in the header one row.`;
    throw new PackError(file.path, (body[types.length] ?? body.at(-1)!).line, problem);
  }
  const ordered = labelled ? inOrderOf(file, types, body) : body;
  return { types, effectiveness: ordered.map((row) => readMultipliers(file, types, row)) };
}

/** Whether the header has a cell above the labels. Some tools write none. */
function hasCorner(header: Row, body: Row[]): boolean {
  return !body.some(({ cells }) => nameKey(cells[0]!) === nameKey(header.cells[0]!));
}

function readTypes(file: PackFile, { line, cells }: Row, skipCorner: boolean): string[] {
  const types = cells.slice(skipCorner ? 1 : 0);
  if (types.length > MAX_TYPES) {
    throw new PackError(file.path, line, `there are ${types.length} types. Keep at most ${MAX_TYPES}.`);
  }
  const keys = types.map(nameKey);
  for (const [index, type] of types.entries()) {
    const repeated = keys.indexOf(keys[index]!) < index;
    const problem = nameProblem(type) ?? (repeated ? 'appears twice. Rename or remove one.' : undefined);
    if (problem) throw new PackError(file.path, line, `the type ${quote(type)} ${problem}`);
  }
  return types;
}

/** Labels say which row is whose, so a sorted sheet still reads correctly. */
function inOrderOf(file: PackFile, types: string[], body: Row[]): Row[] {
  const keys = types.map(nameKey);
  const ordered: Row[] = [];
  for (const { line, cells } of body) {
    const label = cells[0]!;
    const index = keys.indexOf(nameKey(label));
    if (index < 0 || ordered[index]) {
      const cause = index < 0 ? 'is not in the header' : 'has two rows';
      throw new PackError(file.path, line, `the type ${quote(label)} ${cause}. Label one row with each type.`);
    }
    ordered[index] = { line, cells: cells.slice(1) };
  }
  return ordered;
}

function readMultipliers(file: PackFile, types: string[], { line, cells }: Row): number[] {
  if (cells.length !== types.length) {
    const problem = `there are ${cells.length} values for ${types.length} types. Give one for each, and write a half as 0.5.`;
    throw new PackError(file.path, line, problem);
  }
  return cells.map((cell, index) => {
    const value = toNumber(cell);
    if (value !== undefined && value >= 0 && value <= LIMITS.effectiveness) return value;
    const problem = `the value against ${types[index]} is ${quote(cell)}. Use a number from 0 to ${LIMITS.effectiveness}, such as 0.5.`;
    throw new PackError(file.path, line, problem);
  });
}
