import type { BattleSetup, Contender } from '../engine/battle.js';
import { type Fighter, formName, toFighter } from '../engine/pokemon.js';
import type { BattleRules } from '../engine/rules.js';
import type { Side } from '../engine/sides.js';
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

/** A form as the reader knows it, marked if it is shiny. Not yet escaped. */
export function pokemonName(t: Translator, form: string, isShiny = false): string {
  const name = t.species(form);
  return isShiny ? t('shiny-name', { name }) : name;
}

export function fighterName(t: Translator, fighter: Fighter): string {
  return pokemonName(t, formName(fighter), fighter.species.shiny);
}

/** Gives the `pokemonName` of a side's form, for events and advice, which hold nothing more. */
export type Namer = (side: Side, form: string) => string;

export function namerOf(t: Translator, { sides }: BattleSetup): Namer {
  const isShiny = (side: Side, form: string): boolean =>
    sides[side].team.some(({ species }) => species.shiny && species.line.includes(form));
  return (side, form) => pokemonName(t, form, isShiny(side, form));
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
