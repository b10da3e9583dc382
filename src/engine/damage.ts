export type DamageFormula = 'full' | 'partial' | 'blocked';

export function damageFormula(attack: number, defence: number): DamageFormula {
  if (defence < attack / 2) return 'full';
  return defence < attack ? 'partial' : 'blocked';
}

export function baseDamage(attack: number, defence: number): number {
  const formula = damageFormula(attack, defence);
  if (formula === 'full') return attack - defence;
  return Math.ceil(formula === 'partial' ? (attack * 5) / 8 - defence / 4 : attack / 4);
}

/** Dividing any earlier could leave 12 as 12.000000000000002, which would round up to 13. */
export function scaledDamage(
  base: number,
  effectiveness: number,
  attackerPercent: number,
  defenderPercent: number,
): number {
  return Math.ceil((base * effectiveness * attackerPercent) / defenderPercent);
}

/** A blow weaker than the defence is halved, with no rounding. */
export function hpLost(damage: number, defence: number): number {
  return damage < defence ? damage / 2 : damage;
}

export function pokedexPercent(typesSeen: number, allTypes: number): number {
  return Math.round((typesSeen * 100) / allTypes);
}
