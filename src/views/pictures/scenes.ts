import type { Pair, Side, Winner } from '../../engine/sides.js';
import type { Scene as Bound } from './scene.js';

// What a picture shows, as plain data. No scene holds a player's name: the font cannot draw most of them.

export interface Figure {
  /** The present form, which also names the sprite. */
  name: string;
  type: string;
  shiny?: boolean;
  level: number;
  /** At or below 0 when it has fainted. */
  hp: number;
  maxHp: number;
}

export interface BattleScene {
  kind: 'battle';
  backdrop: 'grass' | 'tower' | 'arena';
  /** Side 0 is red and on the left, side 1 blue and on the right. Living Pokémon come first, fighter at the front. */
  teams: Pair<Figure[]>;
  turn: number;
  /** Present once the battle is over. */
  winner?: Winner;
}

export interface TeamScene {
  kind: 'team';
  team: (Figure & { attack: number; defence: number; speed: number })[];
}

export interface TowerScene {
  kind: 'tower';
  floor: number;
  player: { lives: number; team: Figure[] };
  enemies: { name: string; lives: number; team: Figure[] }[];
  /** The index of the enemy who is next, while the run lasts. */
  next?: number;
}

export interface RiskScene {
  kind: 'risk';
  /** For each unit type, how many were recruited how many are left, and the health that those have lost. */
  armies: Pair<{ name: string; recruited: number; alive: number; wounds?: number }[]>;
  /** The dice that each side threw in the latest round. */
  dice: Pair<{ roll: number; hit: boolean }[]>;
  /** Side 0's chance of winning, from 0 to 1. */
  chance: number;
  winner?: Side;
}

export interface ChartScene {
  kind: 'chart';
  /** Who was ahead before turn 1 and after each turn: 1 is all side 0, -1 all side 1. */
  leads: number[];
  /** The turn to mark, counted from 1. */
  turningPoint?: number;
}

export type Scene = Bound | BattleScene | TeamScene | TowerScene | RiskScene | ChartScene;
