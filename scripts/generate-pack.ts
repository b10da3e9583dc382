// Writes the shipped data pack from Pokémon Showdown's data (@pkmn/dex, MIT licence).
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dex, type Species as DexSpecies } from '@pkmn/dex';
import { stringify } from 'csv-stringify/sync';
import { DEFAULT_RULES } from '../src/engine/rules.js';
import { loadPack, SHIPPED_PACK } from '../src/pack/load.js';
import { SPECIES_COLUMNS } from '../src/pack/species.js';

const directory = process.argv[2] ?? SHIPPED_PACK;
const generation1 = Dex.forGen(1);
const originals = generation1.species
  .all()
  .filter(({ num, forme }) => num >= 1 && num <= 151 && !forme)
  .toSorted((a, b) => a.num - b.num);
const types = generation1.types
  .all()
  .filter(({ isNonstandard }) => !isNonstandard)
  .map(({ name }) => name)
  .toSorted();

/** Indexed by Showdown's code for damage taken: normal, weak, resistant, immune. */
const MULTIPLIERS = [1, 2, 0.5, 0];

function displayName({ name }: DexSpecies): string {
  return name.replace(/-F$/, '♀').replace(/-M$/, '♂');
}

/** A line stops where it branches, so Eevee stays Eevee. */
function lineFrom(form: DexSpecies): string[] {
  const next = originals.filter(({ prevo }) => prevo === form.name);
  return [displayName(form), ...(next.length === 1 ? lineFrom(next[0]!) : [])];
}

function speciesRows(): unknown[][] {
  const existing = existsSync(join(directory, 'species.csv')) ? loadPack(directory).species : [];
  const prices = new Map(existing.map(({ name, price }) => [name, price]));
  const priced = existing.some(({ price }) => price !== undefined);
  const rows = originals
    .filter(({ prevo }) => !originals.some(({ name }) => name === prevo))
    .map((form) => {
      const name = displayName(form);
      const { hp, atk, spa, def, spe } = form.baseStats;
      const type = form.types.join('/') === 'Normal/Flying' ? 'Flying' : form.types[0];
      return [
        name,
        type,
        hp,
        Math.max(atk, spa),
        def,
        spe,
        lineFrom(form).join('>'),
        ...(priced ? [prices.get(name)] : []),
      ];
    });
  return [[...SPECIES_COLUMNS, ...(priced ? ['price'] : [])], ...rows];
}

function chartRows(): unknown[][] {
  const rows = types.map((attacker) => [
    attacker,
    ...types.map((defender) => MULTIPLIERS[Dex.types.get(defender).damageTaken[attacker]!]),
  ]);
  return [['attacker', ...types], ...rows];
}

function writeCsv(name: string, rows: unknown[][]): void {
  writeFileSync(join(directory, name), stringify(rows));
}

writeCsv('species.csv', speciesRows());
writeCsv('type_effectiveness.csv', chartRows());
writeFileSync(join(directory, 'rules.json'), `${JSON.stringify(DEFAULT_RULES, null, 2)}\n`);
console.log(`Wrote ${loadPack(directory).species.length} species and ${types.length} types to ${directory}`);
