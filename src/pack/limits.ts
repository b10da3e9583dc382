import { nameKey } from './spelling.js';

/** These keep every game inside Discord's limits, and bounded in length. */
export const LIMITS = {
  fileKilobytes: 256,
  species: 500,
  nameLength: 24,
  forms: 10,
  /** Both fighters lose 1 HP a turn, so HP bounds the length of a battle. */
  stat: 10_000,
  effectiveness: 100,
  price: 99,
  team: 12,
  level: 10_000,
  lives: 10,
  unitTypes: 6,
  unitDice: 10,
  unitHealth: 10,
} as const;

/** Why a species, form, type or unit cannot have this name, if it cannot. */
export function nameProblem(name: string): string | undefined {
  if (name.length > LIMITS.nameLength) return `is too long. Shorten it to ${LIMITS.nameLength} characters.`;
  if (/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) return 'holds a control or invisible character. Type it again.';
  if (/[#:]/.test(name)) return 'holds "#" or ":". Remove that character.';
  if (nameKey(name) === '') return 'has no letter or digit. Give it a name that players can type.';
  return undefined;
}
