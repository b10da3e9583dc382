import { newPokemon, toFighter } from '../engine/pokemon.js';
import type { BattleRules, Species, TypeChart } from '../engine/rules.js';
import { PackError, type PackFile } from './error.js';
import { LIMITS, nameProblem } from './limits.js';
import { nameKey, nearest, resembles } from './spelling.js';
import { ambiguity, type Row, readTable, toNumber } from './table.js';
import { quote } from './text.js';

export const SPECIES_COLUMNS = ['name', 'type', 'hp', 'attack', 'defence', 'speed', 'line'] as const;
type Column = (typeof SPECIES_COLUMNS)[number] | 'price';
const STATS = ['hp', 'attack', 'defence', 'speed'] as const;

/** A row's cells by column, and the way to refuse it. */
interface SpeciesRow {
  cell(column: Column): string;
  refuse(problem: string): never;
}

export function readSpecies(file: PackFile, chart: TypeChart, rules: BattleRules): Species[] {
  const { columns, body } = splitHeader(file);
  const priced = body.some(({ cells }) => cells[columns.indexOf('price')]);
  const lines = new Map<string, number>();
  return body.map(({ line, cells }) => {
    const row: SpeciesRow = {
      cell: (column) => cells[columns.indexOf(column)] ?? '',
      refuse(problem) {
        throw new PackError(file.path, line, problem);
      },
    };
    if (cells.length > columns.length) {
      row.refuse(`there are ${cells.length} values for ${columns.length} columns. Quote any value that holds a comma.`);
    }
    const species = readRow(row, chart);
    if (priced) species.price = readPrice(row);
    const earlier = lines.get(nameKey(species.name));
    if (earlier)
      row.refuse(`players could not tell ${quote(species.name)} from the name on line ${earlier}. Rename one.`);
    lines.set(nameKey(species.name), line);
    const problem = growthProblem(species, rules);
    return problem ? row.refuse(problem) : species;
  });
}

/** Why a species would grow too strong under these rules, if it would. */
export function growthProblem(species: Species, rules: BattleRules): string | undefined {
  const evolved = toFighter(newPokemon(species, species.line.length - species.line.indexOf(species.name)), rules);
  const peak = evolved.maxHp + (rules.maxLevel - evolved.level) * rules.levelBonus;
  if (peak <= LIMITS.stat) return undefined;
  return `${species.name} could reach ${Math.ceil(peak)} HP, and the limit is ${LIMITS.stat}. Lower its hp, or the rules' levelBonus or maxLevel.`;
}

function columnOf(heading: string): string {
  return nameKey(heading).replace(/^defense$/, 'defence');
}

function splitHeader(file: PackFile): { columns: string[]; body: Row[] } {
  const { rows } = readTable(file, SPECIES_COLUMNS.length - 2);
  const isKnown = (heading: string): boolean => SPECIES_COLUMNS.some((column) => column === columnOf(heading));
  const start = rows.findIndex(({ cells }) => cells.filter(isKnown).length >= 3);
  const header = rows[start];
  if (!header)
    throw new PackError(file.path, rows[0]?.line, `there is no header. Add the row ${SPECIES_COLUMNS.join()}.`);

  const columns = header.cells.map(columnOf);
  for (const column of [...SPECIES_COLUMNS, 'price']) {
    if (column !== 'price' && !columns.includes(column)) {
      throw new PackError(file.path, header.line, `there is no "${column}" column. Use ${SPECIES_COLUMNS.join()}.`);
    }
    if (columns.indexOf(column) !== columns.lastIndexOf(column)) {
      throw new PackError(file.path, header.line, `there are two "${column}" columns. Remove one.`);
    }
  }
  const body = rows.slice(start + 1);
  if (body.length < 1 || body.length > LIMITS.species) {
    const problem = `there are ${body.length} species. List 1 to ${LIMITS.species} under the header.`;
    throw new PackError(file.path, (body[LIMITS.species] ?? header).line, problem);
  }
  return { columns, body };
}

function readRow(row: SpeciesRow, chart: TypeChart): Species {
  const empty = SPECIES_COLUMNS.find((column) => row.cell(column) === '');
  if (empty) row.refuse(`the ${empty} is missing. Fill it in, or remove the row.`);
  const name = checkedName(row, row.cell('name'));
  const typed = row.cell('type');
  const type = nearest(typed, chart.types);
  if (nameKey(type) !== nameKey(typed)) {
    const otherwise = resembles(typed, type) ? `did you mean "${type}"?` : "use one of the chart's.";
    row.refuse(`the type ${quote(typed)} is not in the type chart. Add it there, or ${otherwise}`);
  }
  const [hp, attack, defence, speed] = STATS.map((stat) => readStat(row, stat)) as [number, number, number, number];
  return { name, type, hp, attack, defence, speed, line: readLine(row, name) };
}

function checkedName(row: SpeciesRow, name: string): string {
  if (name.includes('?')) row.refuse(`the name ${quote(name)} has lost a character. Restore it, and save as UTF-8.`);
  const problem = nameProblem(name);
  return problem ? row.refuse(`the name ${quote(name)} ${problem}`) : name;
}

function readStat(row: SpeciesRow, stat: Column): number {
  const cell = row.cell(stat);
  const doubt = ambiguity(cell);
  if (doubt) row.refuse(`the ${stat} ${doubt}`);
  const value = toNumber(cell);
  if (value !== undefined && value > 0 && value <= LIMITS.stat) return value;
  return row.refuse(`the ${stat} is ${quote(cell)}. Use a number above 0, up to ${LIMITS.stat}.`);
}

function readLine(row: SpeciesRow, name: string): string[] {
  const cell = row.cell('line');
  const forms = cell.split(/-?>|→/).map((form) => checkedName(row, form.trim()));
  const keys = forms.map(nameKey);
  if (forms.length > LIMITS.forms) row.refuse(`the line has ${forms.length} forms. Keep at most ${LIMITS.forms}.`);
  if (new Set(keys).size < keys.length) row.refuse(`the line ${quote(cell)} repeats a form. Name each one once.`);
  const place = keys.indexOf(nameKey(name));
  if (place < 0) row.refuse(`the line ${quote(cell)} does not include ${name}. Write it as A>B>C, with ${name} in it.`);
  return forms.with(place, name);
}

function readPrice(row: SpeciesRow): number {
  const cell = row.cell('price');
  if (cell === '') row.refuse('the price is missing. Give every species a price, or none.');
  const price = toNumber(cell);
  if (price !== undefined && Number.isInteger(price) && price >= 1 && price <= LIMITS.price) return price;
  return row.refuse(`the price is ${quote(cell)}. Use a whole number from 1 to ${LIMITS.price}.`);
}
