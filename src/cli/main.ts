#!/usr/bin/env node
import { sep } from 'node:path';
import { CommanderError } from 'commander';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import { nodeWarning } from './about.js';
import { createProgram } from './commands.js';
import { failureLine } from './failure.js';

const args = process.argv.slice(2);
const program = createProgram().hook('preAction', (_, command) => {
  const warning = nodeWarning();
  if (warning && command.name() !== 'doctor') console.warn(warning);
  leaveInstalledPackage();
});

/** `npm start` runs in the package's folder. An update wipes an installed one, so games belong where it was typed. */
function leaveInstalledPackage(): void {
  const typedIn = process.env.INIT_CWD;
  const installed = PACKAGE_ROOT.split(sep).includes('node_modules');
  if (typedIn && installed && process.cwd() === PACKAGE_ROOT) process.chdir(typedIn);
}

function fail(line: string, status: number): void {
  // A half-started bot may hold sockets open, so the exit is explicit, once all output has drained.
  process.stderr.write(`${line}\n`, () => process.stdout.write('', () => process.exit(status)));
}

try {
  await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
} catch (error) {
  if (!(error instanceof CommanderError)) fail(failureLine(error), 1);
  else if (error.exitCode !== 0 && error.code !== 'commander.help') {
    const command = program.commands.find((each) => each.name() === args[0]);
    fail(`${failureLine(error).replace(/[^.)]$/, '$&.')} See: tallgrass ${command ? `${args[0]} ` : ''}--help`, 2);
  }
}
