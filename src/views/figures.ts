import type { Contender } from '../engine/battle.js';
import { type Fighter, formName, toFighter } from '../engine/pokemon.js';
import type { BattleRules } from '../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import type { Figure } from './pictures/figure.js';
import { bold, dotted, figure, literal, shownHp } from './text.js';

const BAR_LENGTH = 10;

export function fightersOf({ team }: Contender, rules: BattleRules): Fighter[] {
  return team.map((pokemon) => toFighter(pokemon, rules));
}

export function figureOf(fighter: Fighter): Figure {
  const { species, level, hp, maxHp } = fighter;
  return { name: formName(fighter), type: species.type, shiny: species.shiny, level, hp, maxHp };
}

/** Its present form, as the reader knows it, marked if it is shiny. Not yet escaped. */
export function fighterName(t: Translator, fighter: Fighter): string {
  const name = t.species(formName(fighter));
  return fighter.species.shiny ? t('shiny-name', { name }) : name;
}

export function typeLabel(t: Translator, type: string): string {
  return literal(t.type(type));
}

export function headline(t: Translator, fighter: Fighter): string {
  const { level, species } = fighter;
  return dotted(bold(fighterName(t, fighter)), t('stat-level', { level }), typeLabel(t, species.type));
}

export function hpText(t: Translator, hp: number): string {
  return t('stat-hp', { hp: shownHp(hp) });
}

export function hpBar(t: Translator, hp: number, maxHp: number): string {
  const full = Math.min(BAR_LENGTH, Math.max(0, Math.ceil((hp / maxHp) * BAR_LENGTH)));
  const bar = '█'.repeat(full) + '░'.repeat(BAR_LENGTH - full);
  return `\`${bar}\` ${t('stat-hp-of', { hp: shownHp(hp), max: shownHp(maxHp) })}`;
}

export function statLine(
  t: Translator,
  { attack, defence, speed }: Pick<Fighter, 'attack' | 'defence' | 'speed'>,
): string {
  return t('stat-line', { attack: figure(attack), defence: figure(defence), speed: figure(speed) });
}
