import { InteractionType, MessageType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { type CommandOption, isBranch, suitsType } from './command-rules.js';
import { type Command, installTypesOf } from './commands.js';
import type { Action } from './interaction.js';
import type { Resolved } from './payloads.js';
import { Unsendable } from './refusal.js';
import { characters } from './text-rules.js';
import type { User } from './world.js';

/** A user, a channel or a role is given as anything with its id, or as the id itself. */
export type OptionValue = string | number | boolean | { id: string };
export type OptionValues = Record<string, OptionValue | undefined>;

export interface Invocation {
  /** Such as `tower start`. */
  name: string;
  values: OptionValues;
  /** The option being typed, which makes this a request for suggestions. */
  focused?: string;
}

/** Checks a slash command as Discord's client does before sending it. */
export function invoke(offered: Command[], { name, values, focused }: Invocation, resolved: Resolved): Action {
  const [first, ...branchNames] = name.replace(/^\//, '').split(' ');
  const command = offered.find((each) => each.name === first);
  if (!command) throw new Unsendable(`/${first} is not offered to this member here.`);

  const branches: CommandOption[] = [];
  let definitions = command.options ?? [];
  for (const branchName of branchNames) {
    const branch = definitions.find((each) => isBranch(each) && each.name === branchName);
    if (!branch) throw new Unsendable(`/${first} has no subcommand "${branchName}".`);
    branches.push(branch);
    definitions = branch.options ?? [];
  }
  if (definitions.some(isBranch)) throw new Unsendable(`/${first} needs a subcommand.`);
  const missing = definitions.find((each) => each.required && values[each.name] === undefined);
  if (missing && !focused) throw new Unsendable(`The option "${missing.name}" is required.`);

  const leaves = Object.entries(values).flatMap(([key, value]): object[] => {
    if (value === undefined) return [];
    const option = definitions.find((each) => each.name === key);
    if (!option) throw new Unsendable(`There is no option "${key}".`);
    if (key !== focused) return [{ name: key, type: option.type, value: checked(option, value, resolved) }];
    if (!option.autocomplete) throw new Unsendable(`The option "${key}" has no autocomplete.`);
    return [{ name: key, type: option.type, value, focused: true }];
  });
  const options = branches.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], leaves);
  return {
    type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
    command: {
      name: [first, ...branchNames].join(' '),
      messageType: MessageType.ChatInputCommand,
      integrationTypes: installTypesOf(command),
    },
    data: {
      id: command.id,
      name: command.name,
      type: command.type,
      guild_id: command.guild_id,
      options: options.length > 0 ? options : undefined,
      resolved,
    },
  };
}

/** A command from the Apps menu on a user. */
export function invokeOn(target: User, command: Command, resolved: Resolved): Action {
  const { id, name, type, guild_id } = command;
  resolved.addUser(target.id);
  return {
    type: InteractionType.ApplicationCommand,
    command: { name, messageType: MessageType.ContextMenuCommand, integrationTypes: installTypesOf(command), target },
    data: { id, name, type, guild_id, target_id: target.id, resolved },
  };
}

function checked(option: CommandOption, given: OptionValue, resolved: Resolved): string | number | boolean {
  const value = typeof given === 'object' ? given.id : given;
  if (option.type === OptionType.User) resolved.addUser(String(value));
  else if (option.type === OptionType.Channel) resolved.addChannel(String(value), option.channel_types);
  else if (option.type === OptionType.Role) resolved.addRole(String(value));
  else {
    const wanted = unmetNeed(option, value);
    if (wanted) throw new Unsendable(`The option "${option.name}" must be ${wanted}.`);
  }
  return value;
}

function unmetNeed(option: CommandOption, value: string | number | boolean): string | undefined {
  const { type, choices, min_value = -Infinity, max_value = Infinity, min_length, max_length = 6000 } = option;
  if (type === OptionType.Boolean) return typeof value === 'boolean' ? undefined : 'true or false';
  if (choices && !choices.some((choice) => choice.value === value)) {
    return `one of: ${choices.map((choice) => choice.value).join(', ')}`;
  }
  if (!suitsType(type, value)) {
    return type === OptionType.Integer ? 'a whole number' : `a ${OptionType[type].toLowerCase()}`;
  }
  if (typeof value === 'string') {
    const least = min_length || 1;
    const length = characters(value);
    return length < least || length > max_length ? `${least} to ${max_length} characters long` : undefined;
  }
  if (Number(value) < min_value) return `at least ${min_value}`;
  return Number(value) > max_value ? `at most ${max_value}` : undefined;
}
