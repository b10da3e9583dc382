import { parseArgs } from 'node:util';
import { quote } from '../pack/text.js';
import { type Arguments, COMMANDS, type Command, UsageError } from './commands.js';

export function overview(): string {
  return [
    'Tallgrass: Pokémon team battles, a Battle Tower and Risk, for Discord.',
    'Usage: tallgrass COMMAND [OPTIONS]',
    columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    columns([
      ['-h, --help', "Show this page, or after a command, that command's options"],
      ['-v, --version', 'Show the version'],
    ]),
    'Settings come from the environment, or from .env in the working folder. .env.example lists them.',
  ].join('\n\n');
}

export function helpFor(name: string, { summary, file, options = {} }: Command): string {
  const rows = Object.entries(options).map(([option, { value, help }]): [string, string] => [
    value ? `--${option} ${value}` : `--${option}`,
    help,
  ]);
  const operand = file ? [file === 'required' ? 'FILE' : '[FILE]'] : [];
  const usage = ['Usage: tallgrass', name, ...rows.map(([option]) => `[${option}]`), ...operand].join(' ');
  return [usage, `${summary}.`, columns(rows)].filter(Boolean).join('\n\n');
}

function columns(rows: [string, string][]): string {
  return rows.map(([term, meaning]) => `  ${term.padEnd(15)}${meaning}`).join('\n');
}

/** Undefined when the arguments ask for help. */
export function readArguments({ file, options: known = {} }: Command, args: string[]): Arguments | undefined {
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  // Not strict, since the parser's own messages run to several lines.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (values.help || values.h) return undefined;

  for (const token of tokens.filter((each) => each.kind === 'option')) {
    if (!Object.hasOwn(known, token.name)) throw new UsageError(`There is no option ${quote(token.rawName)}.`);
    const takesValue = known[token.name]!.value !== undefined;
    if (takesValue && (!token.value || token.value.startsWith('--')))
      throw new UsageError(`${token.rawName} needs a value.`);
    if (!takesValue && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
  }
  if (positionals.length > (file ? 1 : 0)) {
    throw new UsageError(file ? 'Name only one FILE.' : 'This command takes no FILE or other argument.');
  }
  if (file === 'required' && !positionals[0]) throw new UsageError('Name the FILE to use.');
  return { options: values, file: positionals[0] };
}
