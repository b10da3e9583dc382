import { createHash } from 'node:crypto';
import type { Pack, Species } from '../../engine/rules.js';

// The editor's unsaved team lives in its buttons' ids, so it needs no storage and survives a restart.

const DIGITS = 2;
const fingerprints = new WeakMap<Pack, string>();

/** Changes when a packed line-up would no longer mean the same Pokémon. */
export function rosterFingerprint(pack: Pack): string {
  if (!fingerprints.has(pack)) {
    const names = JSON.stringify([pack.species.map(({ name }) => name), pack.chart.types]);
    fingerprints.set(pack, createHash('sha256').update(names).digest('hex').slice(0, 8));
  }
  return fingerprints.get(pack)!;
}

export function packLineUp(pack: Pack, lineUp: readonly Species[]): string {
  return lineUp.map((species) => pack.species.indexOf(species).toString(36).padStart(DIGITS, '0')).join('');
}

export function unpackLineUp(pack: Pack, packed: string): Species[] {
  const codes = packed.match(new RegExp(`.{${DIGITS}}`, 'g')) ?? [];
  return codes.flatMap((code) => pack.species[Number.parseInt(code, 36)] ?? []).slice(0, pack.rules.teamLimit);
}
