export const LINE_MODES = ['set', 'rotate', 'optimise'] as const;
export type LineMode = (typeof LINE_MODES)[number];

export const CRITERIA = ['level', 'hp', 'attack', 'defence', 'speed'] as const;
export type Criterion = (typeof CRITERIA)[number];

export interface Species {
  name: string;
  type: string;
  hp: number;
  attack: number;
  defence: number;
  speed: number;
  /** Every form in order. It includes `name`, not always first. */
  line: string[];
  /** Points it costs in a ranked team. */
  price?: number;
  /** Set on a trainer's copy, for show. No rule reads it. */
  shiny?: boolean;
}

/** A Pokédex is a bit mask in battle, and a Discord menu holds 25 options. */
export const MAX_TYPES = 25;

export interface TypeChart {
  types: string[];
  /** Indexed by attacking type, then defending type. */
  effectiveness: number[][];
}

export interface BattleRules {
  evolutionHp: 'keep-damage' | 'scale';
  healTo: 'max' | 'base';
  levelBonus: number;
  maxLevel: number;
  teamLimit: number;
}

export interface TowerRules {
  minLives: number;
  maxLives: number;
}

export interface RiskUnit {
  name: string;
  cost: number;
  health: number;
  hitsOn: number;
  dice: number;
  /** The most that one army may hold. */
  limit?: number;
}

export interface Rules extends BattleRules, TowerRules {
  /** In attacking order. */
  riskUnits: RiskUnit[];
}

/** Everything a game needs from a data pack. */
export interface Pack {
  species: Species[];
  chart: TypeChart;
  rules: Rules;
}

export const DEFAULT_RULES: Rules = {
  evolutionHp: 'keep-damage',
  healTo: 'max',
  levelBonus: 1,
  maxLevel: 100,
  teamLimit: 6,
  minLives: 1,
  maxLives: 3,
  riskUnits: [
    { name: 'Siege Machine', cost: 10, health: 3, hitsOn: 3, dice: 2, limit: 2 },
    { name: 'Archer', cost: 2, health: 1, hitsOn: 4, dice: 1 },
    { name: 'Knight', cost: 3, health: 2, hitsOn: 3, dice: 1 },
    { name: 'Footman', cost: 1, health: 1, hitsOn: 5, dice: 1 },
  ],
};

/** The part of a pack's rules that a battle's record keeps. */
export function battleRules({ evolutionHp, healTo, levelBonus, maxLevel, teamLimit }: BattleRules): BattleRules {
  return { evolutionHp, healTo, levelBonus, maxLevel, teamLimit };
}
