import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Contender } from '../engine/battle.js';
import type { Species, TypeChart } from '../engine/rules.js';

// Every game carries its own teams and type chart, and they are most of its record. They are stored as lines of text,
// so that each different line is parsed and checked once and not at every click. What is read is therefore shared, and
// must never be changed. No name in a pack may hold : or #.

const MOST_REMEMBERED = 2000;
/** Every name has a letter or a digit. */
const SHINY = '*';

interface TextForm<T> {
  write: (value: T) => string;
  /** Undefined when the text is not valid. */
  read: (text: string) => T | undefined;
}

function remembered<T extends object>({ write, read }: TextForm<T>): TextForm<T> {
  const texts = new WeakMap<T, string>();
  const values = new LRUCache<string, T>({ max: MOST_REMEMBERED });
  return {
    write: (value) => texts.get(value) ?? texts.set(value, write(value)).get(value)!,
    read(text) {
      return values.get(text) ?? values.set(text, read(text)).get(text);
    },
  };
}

function numbers(texts: string[]): number[] | undefined {
  const parsed = texts.map(Number);
  return parsed.every((value, index) => value >= 0 && value < Infinity && texts[index] !== '') ? parsed : undefined;
}

/**
 * `Pikachu:Electric:35:55:30:90:7:Pikachu:Raichu` is name, type, HP, attack, defence, speed, price and line.
 * A shiny's ends in `:*`.
 */
const speciesForm = remembered<Species>({
  write: ({ name, type, hp, attack, defence, speed, price, line, shiny }) =>
    [name, type, hp, attack, defence, speed, price ?? 0, ...line, ...(shiny ? [SHINY] : [])].join(':'),
  read(text) {
    const [name = '', type = '', ...rest] = text.split(':');
    const [hp, attack = 0, defence = 0, speed = 0, price] = numbers(rest.slice(0, 5)) ?? [];
    const shiny = rest.at(-1) === SHINY;
    const line = rest.slice(5, shiny ? -1 : undefined);
    return hp && line.includes(name)
      ? { name, type, hp, attack, defence, speed, line, price: price || undefined, ...(shiny && { shiny }) }
      : undefined;
  },
});

/** `Fire:Water#0.5:0.5#2:0.5` is the types, then a row for each. */
const chartForm = remembered<TypeChart>({
  write: ({ types, effectiveness }) => [types, ...effectiveness].map((row) => row.join(':')).join('#'),
  read(text) {
    const [types = [], ...rows] = text.split('#').map((row) => row.split(':'));
    const effectiveness = rows.map((row) => numbers(row) ?? []);
    return [effectiveness, ...effectiveness].every(({ length }) => length === types.length)
      ? { types, effectiveness }
      : undefined;
  },
});

/** `Fire:Water#<species>#3#12#<species>#1#0` is the Pokédex, then each Pokémon with its level and experience. */
const contenderForm = remembered<Contender>({
  write: ({ team, pokedex }) =>
    team.reduce(
      (text, { species, level, experience }) => `${text}#${speciesForm.write(species)}#${level}#${experience}`,
      pokedex.join(':'),
    ),
  read(text) {
    const parts = text.split('#');
    const team: Contender['team'] = [];
    for (let at = 1; at < parts.length; at += 3) {
      const species = speciesForm.read(parts[at]!);
      const [level, experience] = [Number(parts[at + 1]), Number(parts[at + 2])];
      if (!species || !Number.isInteger(level) || !Number.isInteger(experience) || level < 1) return undefined;
      team.push({ species, level, experience });
    }
    return team.length > 0 ? { team, pokedex: parts[0] ? parts[0].split(':') : [] } : undefined;
  },
});

function schemaOf<T>({ read }: TextForm<T>, what: string): z.ZodType<T> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue(`Not ${what}`);
    return value ?? z.NEVER;
  });
}

export const species = schemaOf(speciesForm, 'a species');
export const chart = schemaOf(chartForm, 'a type chart');
export const contender = schemaOf(contenderForm, 'a team');
export const speciesText = speciesForm.write;
export const chartText = chartForm.write;
export const contenderText = contenderForm.write;
