export function baseDamage(attack: number, defence: number): number {
  if (defence < attack / 2) return attack - defence;
  if (defence < attack) return Math.ceil((attack * 5) / 8 - defence / 4);
  return Math.ceil(attack / 4);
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
