import { MAX_TYPES, type TypeChart } from '../engine/rules.js';
import { checkDirection } from './chart-direction.js';
import { findGrid, isNumber, labelsOf, listsPairs } from './chart-layout.js';
import { PackError, type PackFile } from './error.js';
import { LIMITS, nameProblem } from './limits.js';
import { nameKey } from './spelling.js';
import { type Row, toNumber } from './table.js';
import { quote } from './text.js';

export function readChart(file: PackFile): TypeChart {
  const grid = findGrid(file);
  const { header, body } = grid;
  const labels = labelsOf(grid);
  // Some tools write no cell above the labels.
  const cornerless = labels?.column === 0 && labels.keys.includes(nameKey(header.cells[0]!));
  const headings = cornerless ? ['', ...header.cells] : header.cells;
  const isNote = (column: number): boolean =>
    !labels?.keys.includes(nameKey(headings[column] ?? '')) && !body.some(({ cells }) => isNumber(cells[column]));
  const values = (cells: string[]): string[] =>
    labels ? cells.filter((_, column) => column !== labels.column && !isNote(column)) : cells;

  const types = values(headings);
  if (!labels && listsPairs(grid)) {
    const problem =
      'this lists one pair of types to a row, and a grid is needed: a header of defending types, then a row for each attacking type. A pivot table makes one.';
    throw new PackError(file.path, header.line, problem);
  }
  checkTypes(file, { line: header.line, cells: types });
  if (body.length !== types.length) {
    const rowless = types.length > body.length && labels && types.find((type) => !labels.keys.includes(nameKey(type)));
    if (rowless) {
      const problem = `the column ${quote(rowless)} has no row. Add one if it is a type, or else remove the column.`;
      throw new PackError(file.path, header.line, problem);
    }
    const stray = labels ? undefined : types.find((_, column) => isNote(column));
    if (stray) {
      const problem = `the column ${quote(stray)} holds neither numbers nor the header's types. Correct or remove it.`;
      throw new PackError(file.path, header.line, problem);
    }
    const problem = `there are ${body.length} rows for ${types.length} types. Give each type in the header one row.`;
    throw new PackError(file.path, (body[types.length] ?? body.at(-1)!).line, problem);
  }
  checkDirection(file, grid, labels?.column, labels ? (headings[labels.column] ?? '') : '');
  const ordered = labels ? inOrderOf(file, types, body, labels.column) : body;
  const effectiveness = ordered.map(({ line, cells }) => readMultipliers(file, types, { line, cells: values(cells) }));
  return { types, effectiveness };
}

function checkTypes(file: PackFile, { line, cells: types }: Row): void {
  if (types.length > MAX_TYPES) {
    throw new PackError(file.path, line, `there are ${types.length} types. Keep at most ${MAX_TYPES}.`);
  }
  const blank = types.indexOf('');
  if (blank >= 0) {
    const place = blank === 0 ? 'the first column' : `the column after ${quote(types[blank - 1]!)}`;
    throw new PackError(file.path, line, `${place} has no heading. Name its type, or remove it.`);
  }
  const keys = types.map(nameKey);
  for (const [index, type] of types.entries()) {
    const repeated = keys.indexOf(keys[index]!) < index;
    const problem = nameProblem(type) ?? (repeated ? 'appears twice. Rename or remove one.' : undefined);
    if (problem) throw new PackError(file.path, line, `the type ${quote(type)} ${problem}`);
  }
}

/** Labels say which row is whose, so a sorted sheet still reads correctly. */
function inOrderOf(file: PackFile, types: string[], body: Row[], column: number): Row[] {
  const keys = types.map(nameKey);
  const ordered: Row[] = [];
  for (const { line, cells } of body) {
    const label = cells[column] ?? '';
    const index = keys.indexOf(nameKey(label));
    if (index < 0 || ordered[index]) {
      const cause = index < 0 ? 'is not in the header' : 'has two rows';
      throw new PackError(file.path, line, `the type ${quote(label)} ${cause}. Label one row with each type.`);
    }
    ordered[index] = { line, cells };
  }
  return ordered;
}

function readMultipliers(file: PackFile, types: string[], { line, cells }: Row): number[] {
  if (cells.length > types.length) {
    const problem = `there are ${cells.length} values for ${types.length} types. Give one for each, and write a half as 0.5.`;
    throw new PackError(file.path, line, problem);
  }
  return types.map((type, index) => {
    const cell = cells[index] ?? '';
    const value = toNumber(cell);
    if (value !== undefined && value >= 0 && value <= LIMITS.effectiveness) return value;
    const problem = `the value against ${type} is ${cell === '' ? 'blank' : quote(cell)}. Give every cell a number from 0 to ${LIMITS.effectiveness}: 1 for normal damage, 2 for double, 0.5 for half.`;
    throw new PackError(file.path, line, problem);
  });
}
