import type { DamageFormula } from './damage.js';
import type { Side, Winner } from './sides.js';

/** A hit with each figure that went into it. `side` is the attacker's. */
export interface HitEvent {
  type: 'hit';
  side: Side;
  attacker: string;
  defender: string;
  attack: number;
  defence: number;
  /** The one that made `base`. */
  formula: DamageFormula;
  base: number;
  effectiveness: number;
  attackerPercent: number;
  defenderPercent: number;
  halved: boolean;
  hpLost: number;
  hpLeft: number;
}

export type BattleEvent =
  | { type: 'turn'; turn: number; fighters: [string, string] }
  | { type: 'registered'; side: Side; pokemonType: string; percent: number }
  | { type: 'special'; side: Side; withdrew: string; sent: string; changed: boolean }
  | HitEvent
  | { type: 'tired'; hpLeft: [number, number] }
  | { type: 'fainted'; side: Side; name: string }
  | { type: 'levelled'; side: Side; name: string; level: number }
  | { type: 'evolved'; side: Side; from: string; to: string; level: number }
  | { type: 'ended'; winner: Winner };
