#!/usr/bin/env node
import { sep } from 'node:path';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import { nearest } from '../pack/spelling.js';
import { quote } from '../pack/text.js';
import { checkNode, VERSION } from './about.js';
import { COMMANDS, UsageError } from './commands.js';
import { failureLine } from './failure.js';
import { helpFor, overview, readArguments } from './usage.js';

const [name, ...rest] = process.argv.slice(2);
const command = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;

async function main(): Promise<void> {
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) return console.log(overview());
  if (['--version', '-v'].includes(name)) return console.log(VERSION);
  if (!command) {
    throw new UsageError(`There is no command ${quote(name)}. Did you mean "${nearest(name, Object.keys(COMMANDS))}"?`);
  }
  const args = readArguments(command, rest);
  if (!args) return console.log(helpFor(name, command));
  if (name !== 'doctor') checkNode();
  leaveInstalledPackage();
  if ((await command.run(args)) === false) process.exitCode = 1;
}

/** `npm start` runs in the package's folder. An update wipes an installed one, so games belong where it was typed. */
function leaveInstalledPackage(): void {
  const typedIn = process.env.INIT_CWD;
  const installed = PACKAGE_ROOT.split(sep).includes('node_modules');
  if (typedIn && installed && process.cwd() === PACKAGE_ROOT) process.chdir(typedIn);
}

try {
  await main();
} catch (error) {
  const misused = error instanceof UsageError;
  const hint = misused ? ` See: tallgrass ${command ? `${name} ` : ''}--help` : '';
  // A half-started bot may hold sockets open, so the exit is explicit, once all output has drained.
  process.stderr.write(`${failureLine(error)}${hint}\n`, () =>
    process.stdout.write('', () => process.exit(misused ? 2 : 1)),
  );
}
