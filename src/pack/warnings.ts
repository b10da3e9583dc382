import type { Pack } from '../engine/rules.js';

/** What a pack allows but its author is unlikely to have meant, each with its fix. */
export function packWarnings({ species, chart }: Pack): string[] {
  const unused = chart.types.filter((type) => !species.some((each) => each.type === type));
  if (unused.length === 0) return [];
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(unused);
  const most = Math.round((100 * (chart.types.length - unused.length)) / chart.types.length);
  return [
    `No species has the type ${names}, so no Pokédex can pass ${most}%. Add species, or remove each such type's row and column from type_effectiveness.csv.`,
  ];
}
