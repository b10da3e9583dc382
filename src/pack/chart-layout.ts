import { MAX_TYPES } from '../engine/rules.js';
import { PackError, type PackFile } from './error.js';
import { nameKey } from './spelling.js';
import { type Row, readTable, toNumber } from './table.js';

// Finds the grid in a type chart, among the titles, labels and row numbers that people and their tools put around it.

export interface Grid {
  titles: Row[];
  header: Row;
  body: Row[];
}

/** What pandas, R and spreadsheets write above row numbers, as name keys. */
const ROW_NUMBER_HEADING = /^(|unnamed\d+|index|level0|x|id|no|row)$/;

export function isNumber(cell = ''): boolean {
  return toNumber(cell) !== undefined;
}

/** A number, or what people write in place of one: `½`, `2x`, `+`. */
function isValue(cell: string): boolean {
  return isNumber(cell) || /^x?\P{L}+x?$/iu.test(cell);
}

/** The header is the row that names the rows below, or else the one above the first values. Above it are titles. */
export function findGrid(file: PackFile): Grid {
  const { rows } = readTable(file, 2);
  const counts = rows.map(({ cells }) => cells.filter(isValue).length);
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const firstValues = counts.findIndex((count) => count > most / 2);
  const candidates = rows.slice(0, firstValues < 0 ? MAX_TYPES : Math.min(firstValues, MAX_TYPES));
  const naming = candidates.findIndex((row, index) => namesRows(row, rows.slice(index + 1, index + 1 + MAX_TYPES)));
  const index = naming < 0 ? firstValues - 1 : naming;
  const header = rows[index];
  if (header) return withoutRowNumbers({ titles: rows.slice(0, index), header, body: rows.slice(index + 1) });
  const problem = 'a header of defending types must come first, then a row of numbers for each attacking type.';
  throw new PackError(file.path, rows[0]?.line, problem);
}

function namesRows({ line, cells }: Row, body: Row[]): boolean {
  const header = { line, cells: cells.filter((cell) => !isValue(cell)) };
  return body.length > 1 && labelsOf({ header, body }) !== undefined;
}

/** The column that names each row's attacking type, if there is one. */
export function labelsOf({ header, body }: Omit<Grid, 'titles'>): { column: number; keys: string[] } | undefined {
  const headings = new Set(header.cells.map(nameKey).filter(Boolean));
  return body[0]!.cells
    .map((_, column) => ({ column, keys: body.map(({ cells }) => nameKey(cells[column] ?? '')) }))
    .find(({ keys }) => keys.filter((key) => headings.has(key)).length > body.length / 2);
}

function withoutRowNumbers(grid: Grid): Grid {
  const { header, body } = grid;
  const firsts = body.map(({ cells }) => cells[0]!);
  const numbered = firsts.every((cell) => /^\d+$/.test(cell)) && new Set(firsts).size === body.length;
  // A bare square has no column to spare, whatever its first type is called.
  if (!numbered || body.every(({ cells }) => cells.length === body.length)) return grid;

  const rest = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(1) });
  const heading = nameKey(header.cells[0]!);
  const isType = heading !== '' && body.some(({ cells }) => cells.some((cell) => nameKey(cell) === heading));
  const unheaded = body.every(
    ({ cells }, index) => cells.length > header.cells.length && Number(cells[0]) === index + 1,
  );
  if (isType || body.some(({ cells }) => cells.length < 2)) return grid;
  if (ROW_NUMBER_HEADING.test(heading))
    return withoutRowNumbers({ ...grid, header: rest(header), body: body.map(rest) });
  return { ...grid, body: unheaded && !isNumber(body[0]!.cells[1]) ? body.map(rest) : body };
}

/** Whether the rows look like `Fire,Grass,2`: two columns draw on the same few names or ids. */
export function listsPairs({ header, body }: Grid): boolean {
  if (header.cells.length > 5) return false;
  const columns = header.cells.map((_, column) => new Set(body.map(({ cells }) => nameKey(cells[column] ?? ''))));
  const [one, other] = columns.filter((values) => ![...values].some((value) => value === '' || isNumber(value)));
  if (one && other) return [...one].some((name) => other.has(name));
  return body.length > 2 * header.cells.length;
}
