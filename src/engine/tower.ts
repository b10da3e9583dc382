import { type Battle, type BattleSetup, type Contender, toContender } from './battle.js';
import { newPokemon, randomSpecies } from './pokemon.js';
import { between, type Random, shuffled } from './random.js';
import type { BattleRules, Pack, TypeChart } from './rules.js';
import type { Winner } from './sides.js';

export const TOP_FLOOR = 20;
export const MAX_ENEMIES = 10;
/** A floor with fewer enemies does not open the next. */
export const ENEMIES_TO_ADVANCE = 3;
const LEVELS_A_FLOOR = 5;
const TYPES_A_FLOOR = 3;

export interface Enemy extends Contender {
  lives: number;
}

/** A run, as plain JSON. The player's team is handed to each battle, since it also grows outside the tower. */
export interface Tower {
  lives: number;
  enemies: Enemy[];
  /** The index of the enemy to fight next. */
  next: number;
  /** Enemy lives taken. */
  enemiesDefeated: number;
}

export function startTower(pack: Pack, enemyCount: number, floor: number, random: Random): Tower {
  const drawLives = (): number => between(random, pack.rules.minLives, pack.rules.maxLives);
  const level = Math.min(1 + (floor - 1) * LEVELS_A_FLOOR, pack.rules.maxLevel);
  const lives = drawLives();
  const enemies = Array.from({ length: enemyCount }, (): Enemy => {
    const team = randomSpecies(pack, random).map((species) => newPokemon(species, level));
    const enemyLives = drawLives();
    const unseen = pack.chart.types.filter((type) => team.every(({ species }) => species.type !== type));
    const pokedex = floor > 1 ? shuffled(random, unseen).slice(0, (floor - 1) * TYPES_A_FLOOR) : [];
    return { team, pokedex, lives: enemyLives };
  });
  return { lives, enemies, next: 0, enemiesDefeated: 0 };
}

export function isTowerOver(tower: Tower): boolean {
  return tower.lives === 0 || tower.enemies.every((enemy) => enemy.lives === 0);
}

export function isTowerCleared(tower: Tower): boolean {
  return tower.lives > 0 && isTowerOver(tower);
}

/** The player is side 0. */
export function nextTowerBattle(tower: Tower, player: Contender, rules: BattleRules, chart: TypeChart): BattleSetup {
  const { team, pokedex } = tower.enemies[tower.next]!;
  return { mode: 'rotate', criterion: 'hp', rules, chart, sides: [player, { team, pokedex }] };
}

/** The run after its next battle. `winner` is given apart from `battle` because a player may forfeit. */
export function afterTowerBattle(tower: Tower, battle: Battle, winner: Winner): Tower {
  const livesTaken = winner === 1 ? 0 : 1;
  const enemies = tower.enemies.map((enemy, index) =>
    index === tower.next ? { ...toContender(battle.sides[1], battle.chart), lives: enemy.lives - livesTaken } : enemy,
  );
  const inTurn = enemies.map((_, step) => (tower.next + 1 + step) % enemies.length);
  return {
    lives: tower.lives - (winner === 0 ? 0 : 1),
    enemies,
    next: inTurn.find((index) => enemies[index]!.lives > 0) ?? tower.next,
    enemiesDefeated: tower.enemiesDefeated + livesTaken,
  };
}
