import { pick, type Random } from './random.js';
import type { BattleRules, Pack, Species } from './rules.js';

/** A Pokémon between battles. Its form and stats follow from its species and level. */
export interface Pokemon {
  species: Species;
  level: number;
  experience: number;
}

/** A Pokémon with its stats worked out. A battle changes it in place. */
export interface Fighter extends Pokemon {
  /** Its place in pick order. */
  slot: number;
  /** Its type's place in the chart. */
  typeIndex: number;
  /** Its present form's place in `species.line`. */
  form: number;
  hp: number;
  maxHp: number;
  attack: number;
  defence: number;
  speed: number;
}

const EVOLUTION_FACTOR = 1.5;

export function newPokemon(species: Species, level = 1): Pokemon {
  return { species, level, experience: 0 };
}

export function randomSpecies(pack: Pack, random: Random): Species[] {
  return Array.from({ length: pack.rules.teamLimit }, () => pick(random, pack.species));
}

export function formName(fighter: Fighter): string {
  return fighter.species.line[fighter.form]!;
}

/** Works out a Pokémon's form and stats, freshly regenerated. */
export function toFighter(pokemon: Pokemon, rules: BattleRules, slot = 0, typeIndex = 0): Fighter {
  const { species, level, experience } = pokemon;
  const fighter: Fighter = {
    species,
    level: 1,
    experience,
    slot,
    typeIndex,
    form: species.line.indexOf(species.name),
    hp: species.hp,
    maxHp: species.hp,
    attack: species.attack,
    defence: species.defence,
    speed: species.speed,
  };
  const reachable = Math.min(level, rules.maxLevel);
  while (fighter.level < reachable) levelUp(fighter, rules);
  fighter.hp = rules.healTo === 'max' ? fighter.maxHp : species.hp;
  return fighter;
}

export function toPokemon({ species, level, experience }: Fighter): Pokemon {
  return { species, level, experience };
}

/** Returns false at the level cap, where nothing changes. */
export function levelUp(fighter: Fighter, rules: BattleRules): boolean {
  if (fighter.level >= rules.maxLevel) return false;
  fighter.level++;
  const hpLost = fighter.maxHp - fighter.hp;
  if (fighter.form + 1 < fighter.species.line.length) {
    fighter.form++;
    fighter.maxHp *= EVOLUTION_FACTOR;
    fighter.attack *= EVOLUTION_FACTOR;
    fighter.defence *= EVOLUTION_FACTOR;
    fighter.speed *= EVOLUTION_FACTOR;
    fighter.hp = rules.evolutionHp === 'scale' ? fighter.hp * EVOLUTION_FACTOR : fighter.maxHp - hpLost;
  } else {
    fighter.maxHp += rules.levelBonus;
    fighter.attack += rules.levelBonus;
    fighter.defence += rules.levelBonus;
    fighter.speed += rules.levelBonus;
    fighter.hp += rules.levelBonus;
  }
  return true;
}

/** Copies everything that a battle can change. */
export function copyFighter(target: Fighter, source: Fighter): void {
  target.level = source.level;
  target.experience = source.experience;
  target.form = source.form;
  target.hp = source.hp;
  target.maxHp = source.maxHp;
  target.attack = source.attack;
  target.defence = source.defence;
  target.speed = source.speed;
}
