import type { Species } from '../../../engine/rules.js';
import type { Translator } from '../../../i18n/translator.js';
import { seatName } from '../../../views/seats.js';
import { bold, literal } from '../../../views/text.js';
import type { ShownGym } from '../model/rules.js';

/** A computer is marked, since a member may have the same name. */
export function holderName(t: Translator, { holder }: ShownGym): string {
  return `${holder.character === undefined ? '👑' : '🤖'} ${bold(seatName(t, holder))}`;
}

export function speciesName(t: Translator, { name }: Species): string {
  return literal(t.species(name));
}

export function inOrder(t: Translator, team: readonly Species[]): string {
  return team.map((species) => speciesName(t, species)).join(' › ');
}
