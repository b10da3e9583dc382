import { type APIApplicationCommandOption as Option, ApplicationCommandOptionType as Type } from 'discord.js';
import type { Command } from '../src/discord/routing/command.js';
import { translator } from '../src/i18n/translator.js';
import { loadPack } from '../src/pack/load.js';
import type { Member } from '../src/playground/stand-in/stand-in.js';

type Value = string | number | boolean | Member;

export interface WayToType {
  /** With its subcommand, as `tower climb`. */
  name: string;
  /** Only the required ones. `other` is for an option that names a member. */
  options: (other: Member) => Record<string, Value>;
}

export const PLAYS = ['turns', 'instant'];

const pack = loadPack();

/** The simplest use of each command and subcommand, for the tour and the chaos run of a mode that describes none. */
export function waysToType(commands: readonly Command[]): WayToType[] {
  return commands.flatMap((command) => waysOf(command.define(translator('en'), pack).toJSON()));
}

function waysOf({ name, options = [] }: { name: string; options?: Option[] }): WayToType[] {
  const branches = options.filter(({ type }) => type === Type.Subcommand || type === Type.SubcommandGroup);
  if (branches.length > 0) return branches.flatMap(waysOf).map((way) => ({ ...way, name: `${name} ${way.name}` }));
  const required = options.filter((option) => option.required);
  return [{ name, options: (other) => Object.fromEntries(required.map((each) => [each.name, valueOf(each, other)])) }];
}

function valueOf(option: Option, other: Member): Value {
  if ('choices' in option && option.choices?.[0]) return option.choices[0].value;
  if (option.type === Type.User) return other;
  if (option.type === Type.Boolean) return true;
  if (option.type === Type.Integer || option.type === Type.Number) return option.min_value ?? 1;
  // The tour takes any Latin letter on a screen for an untranslated word.
  return 'Текст';
}
