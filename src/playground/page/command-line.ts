// Reads a typed line, such as `/pick-team pokemon1:mr mime pokemon2:pikachu`, against the registered commands.
import type { Named, Values } from '../protocol.js';
import type { Choice, CommandOption } from '../stand-in/command-rules.js';

const [SUBCOMMAND, GROUP, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER] = [1, 2, 4, 5, 6, 7, 8, 10];

type Definition = Pick<CommandOption, 'name' | 'description' | 'options'>;

/** A command that can be run, under its full name, such as `tower start`. */
export type Runnable = Required<Definition>;

export interface Entry {
  option: CommandOption;
  text: string;
  /** The line up to where this entry's text begins. */
  before: string;
}

export interface Line {
  command: Runnable;
  entries: Entry[];
  /** Text that belongs to no option. */
  stray?: string;
}

export interface Directory {
  users: Named[];
  channels: Named[];
  roles: Named[];
}

export function runnables(definitions: Definition[], prefix = ''): Runnable[] {
  return definitions.flatMap(({ name, description, options = [] }) =>
    options.some(({ type }) => type === SUBCOMMAND || type === GROUP)
      ? runnables(options, `${prefix}${name} `)
      : { name: prefix + name, description, options },
  );
}

export function parseLine(line: string, definitions: Definition[]): Line | undefined {
  const command = runnables(definitions).find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const labels = [...line.matchAll(/ ([^\s:]+):/g)].flatMap(({ 0: label, 1: name, index }) => {
    const option = command.options.find((each) => each.name === name?.toLowerCase());
    return option ? { option, start: index, end: index + label.length } : [];
  });
  const entries = labels.map(({ option, end }, index) => ({
    option,
    text: line.slice(end, labels[index + 1]?.start),
    before: line.slice(0, end),
  }));
  const text = line.slice(command.name.length + 1, labels[0]?.start).trimStart();
  if (!text) return { command, entries };
  // As in Discord, a value with no label goes to the first required option.
  const option = command.options.find((each) => each.required && !labels.some((label) => label.option === each));
  if (!option) return { command, entries, stray: text };
  return { command, entries: [{ option, text, before: `/${command.name} ${option.name}:` }, ...entries] };
}

/** The only values an option can take, each with the name it is typed by; nothing if it takes free text. */
export function fixedChoices(
  option: CommandOption,
  directory: Directory,
): { name: string; value: Choice['value'] | boolean }[] | undefined {
  switch (option.type as number) {
    case BOOLEAN:
      return [true, false].map((value) => ({ name: String(value), value }));
    case USER:
      return directory.users.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case CHANNEL:
      return directory.channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
    case ROLE:
      return directory.roles.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    default:
      return option.choices;
  }
}

export function simplify(text: string): string {
  return text.trim().toLowerCase().replace(/^[@#]/, '');
}

/** The values that could be read, and the first thing that stops the line from being sent. */
export function readValues(
  { command, entries, stray }: Line,
  directory: Directory,
): { values: Values; problem?: string } {
  const values: Values = {};
  const problems: string[] = [];
  if (stray) {
    const names = command.options.map(({ name }) => `${name}:`).join(' ');
    problems.push(
      names ? `Put an option’s name before “${stray.trim()}”: ${names}` : `/${command.name} has no options.`,
    );
  }
  for (const { option, text } of entries.filter((entry) => entry.text.trim())) {
    const choices = fixedChoices(option, directory);
    const numeric = [INTEGER, NUMBER].includes(option.type);
    const chosen = choices?.find(({ name, value }) => [name, String(value)].map(simplify).includes(simplify(text)));
    if (Object.hasOwn(values, option.name)) problems.push(`“${option.name}” is given twice.`);
    else if (chosen) values[option.name] = chosen.value;
    else if (choices) problems.push(`“${option.name}” must be one of: ${choices.map(({ name }) => name).join(', ')}.`);
    else if (numeric && !Number.isFinite(Number(text))) problems.push(`“${option.name}” must be a number.`);
    else values[option.name] = numeric ? Number(text) : text.trim();
  }
  const missing = command.options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  return { values, problem: problems[0] ?? (missing && `“${missing.name}” is required.`) };
}
