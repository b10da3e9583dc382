import { CsvError, type Info, parse } from 'csv-parse/sync';
import { PackError, type PackFile } from './error.js';
import { quote } from './text.js';

export interface Row {
  line: number;
  /** Trimmed, with no empty cells at the end. */
  cells: string[];
}

const DELIMITERS = ['\t', ';', '|', ','];
/** Far more than a pack can use, and it keeps the refusal of a wrong file quick. */
const MAX_COLUMNS = 100;
const MAX_ROWS = 2000;
/** How many rows are looked at to tell the delimiter. */
const SAMPLE_ROWS = 30;

/** The rows of a CSV file, whatever its delimiter, less empty rows, empty first columns and `#` comments. */
export function readTable(file: PackFile, minColumns: number): { rows: Row[]; delimiter: string } {
  const delimiter = delimiterOf(file.text, minColumns);
  let records: Row[];
  try {
    records = split(file.text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = file.text.split('\n').findIndex((text) => text.split('"').length % 2 === 0) + 1;
    throw new PackError(file.path, line || undefined, 'a quotation mark (") has no partner. Close or remove it.');
  }
  const excess = records[MAX_ROWS] ?? records.find(({ cells }) => cells.length > MAX_COLUMNS);
  if (excess) {
    const problem = `the table is over ${MAX_ROWS} rows or ${MAX_COLUMNS} columns. Check that it is the right file.`;
    throw new PackError(file.path, excess.line, problem);
  }
  const rows = records.filter(({ cells }) => cells.length > 0 && !isComment(cells));
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  return { rows: rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin) })), delimiter };
}

/**
 * The one that gives the most rows of equal width. Decimal commas split every row alike too, but not the header.
 * csv-parse's `delimiter_auto` is misled by them, and throws on a letter outside ASCII.
 */
function delimiterOf(text: string, minColumns: number): string {
  const lines = text.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line));
  const scores = DELIMITERS.map((mark) => {
    const widths = lines.slice(0, SAMPLE_ROWS).map((line) => line.split(mark).length);
    const usable = widths.filter((width) => width >= minColumns);
    return Math.max(0, ...usable.map((width) => usable.filter((other) => other === width).length));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** Stops one row past the limit. */
function split(text: string, delimiter: string): Row[] {
  const tidied = text
    // Spaces around a quoted cell would make its quotes part of the text.
    .replace(/" +(?=[,;|\t]|$)/gm, '"')
    // A spreadsheet may save thousands of empty rows, which do not count towards the limit.
    .replace(/^(?:[ \t,;|]|"")+$/gm, '');
  const records = parse(tidied, {
    delimiter,
    info: true,
    ltrim: delimiter !== '\t',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    to: MAX_ROWS + 1,
  }) as unknown as { record: string[]; info: Info }[];
  return records.map(({ record, info }) => {
    const cells = record.map(tidy);
    return { line: info.lines, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
}

function isComment(cells: string[]): boolean {
  return /^(#( |$)|sep=)/.test(cells[0]!) && (cells[0] !== '#' || cells.length === 1);
}

export function tidy(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}

/** Reads `4.5` or `4,5`. Undefined for anything else. */
export function toNumber(cell: string): number | undefined {
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : undefined;
}

/** `1,250` is over a thousand in London and just over one in Berlin. */
export function ambiguity(cell: string): string | undefined {
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) return undefined;
  const [whole, fraction] = cell.split(/[.,]/);
  const decimal = `${whole}.${fraction}`;
  // Any number of decimal places but three is clear.
  const clear = decimal.endsWith('0') ? Number(decimal) : `${decimal}0`;
  return `${quote(cell)} could be thousands or a decimal. Write ${whole}${fraction} or ${clear}.`;
}
