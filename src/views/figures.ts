import type { Contender } from '../engine/battle.js';
import { type Fighter, formName, toFighter } from '../engine/pokemon.js';
import type { BattleRules } from '../engine/rules.js';
import type { Figure } from './pictures/scenes.js';
import { bold, figure, literal } from './text.js';

export function fightersOf({ team }: Contender, rules: BattleRules): Fighter[] {
  return team.map((pokemon) => toFighter(pokemon, rules));
}

export function figureOf(fighter: Fighter): Figure {
  const { species, level, hp, maxHp } = fighter;
  return { name: formName(fighter), type: species.type, level, hp, maxHp };
}

export function headline(fighter: Fighter): string {
  return `${bold(formName(fighter))} · Lv ${fighter.level} · ${literal(fighter.species.type)}`;
}

export function statLine({ attack, defence, speed }: Pick<Fighter, 'attack' | 'defence' | 'speed'>): string {
  return `Atk ${figure(attack)} · Def ${figure(defence)} · Spd ${figure(speed)}`;
}
