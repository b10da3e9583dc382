import { Command, InvalidArgumentError, Option } from 'commander';
import { VERSION } from './about.js';
import type { BalanceOptions } from './balance.js';
import type { Settings } from './settings.js';

const MAX_NUMBER = 2 ** 32 - 1;

/** The command line. Each command loads its code only when it runs, so that the others start quickly. */
export function createProgram(): Command {
  const program = new Command('tallgrass')
    .description('Tallgrass: Pokémon team battles, a Battle Tower and Risk, for Discord.')
    .version(VERSION, '-v, --version', 'Show the version')
    .helpOption('-h, --help', "Show this page, or after a command, that command's options")
    .helpCommand('help [command]', 'The same as --help')
    .addHelpText(
      'after',
      '\nSettings come from the environment, or from .env in the working folder. .env.example lists them.',
    )
    .enablePositionalOptions()
    // The caller prints a mistake, on one line and with no secret in it.
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  program
    .command('start')
    .description('Run the bot, or the playground if there is no DISCORD_TOKEN')
    .option('--require-token', 'Fail if there is no token, as in a container or on a platform')
    .action(async (options: { requireToken?: boolean }) => {
      const chosen = (await import('./settings.js')).loadLiveSettings(process.env, process.cwd(), options);
      await (await import('./start.js')).runStart(chosen);
    });
  program
    .command('playground')
    .description('Play in a browser on this machine, with no Discord account')
    .action(async () => {
      const chosen = await settings();
      await (await import('./playground.js')).runPlayground(chosen);
    });
  program
    .command('doctor')
    .description('Check Node, settings, data pack, database, backups and token, and print the invite link')
    .action(async () => failUnless(await (await import('./doctor.js')).runDoctor()));
  program
    .command('replay')
    .description('Play battles and tower runs from JSON lines in FILE or standard input')
    .argument('[FILE]')
    .addOption(packOption())
    .action(async (file: string | undefined, { pack }: { pack?: string }) => {
      failUnless(await (await import('./replay.js')).runReplay({ packDir: await packDir(pack), file }));
    });
  program
    .command('backup')
    .description('Copy the database to FILE, even while the bot is live')
    .argument('<FILE>', '', path)
    .option('--force', 'Overwrite FILE if it exists')
    .option('--rescue', 'Save what can still be read from a damaged SQLite file, with the bot stopped')
    .action(async (file: string, options: { force?: boolean; rescue?: boolean }) => {
      const { databaseUrl } = await settings();
      console.log(await (await import('./backup.js')).runBackup({ databaseUrl, file, ...options }));
    });
  program
    .command('restore')
    .description('Load a backup from FILE into the database')
    .argument('<FILE>', '', path)
    .option('--force', 'Replace what the database already holds')
    .action(async (file: string, { force }: { force?: boolean }) => {
      const { databaseUrl, packDir } = await settings();
      console.log(await (await import('./restore.js')).runRestore({ databaseUrl, file, force, packDir }));
    });
  program
    .command('stats')
    .description('Count servers, players and finished games by mode, for the last day, week and month')
    .action(async () => {
      const { databaseUrl } = await settings();
      console.log(await (await import('./stats.js')).runStats(databaseUrl));
    });
  program
    .command('balance')
    .description("Simulate battles to find each species' win rate and ranked price")
    .addOption(packOption())
    .option('--seed <N>', 'The same seed gives the same figures', wholeNumberFrom(0))
    .option('--battles <N>', 'How many battles to simulate', wholeNumberFrom(1))
    .option('--write', "Save the prices in the pack's species.csv")
    .action(async ({ pack, ...options }: BalanceOptions & { pack?: string }) => {
      await (await import('./balance.js')).runBalance({ ...options, packDir: await packDir(pack) });
    });
  return program;
}

function packOption(): Option {
  return new Option('--pack <DIR>', 'The data pack to use (default: PACK_DIR, or the shipped one)').argParser(
    (text) => {
      if (text.startsWith('--')) throw new InvalidArgumentError('Name a folder.');
      return path(text);
    },
  );
}

function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= MAX_NUMBER) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${MAX_NUMBER}.`);
  };
}

function failUnless(passed: boolean): void {
  if (!passed) process.exitCode = 1;
}

async function settings(): Promise<Settings> {
  return (await import('./settings.js')).loadSettings();
}

async function packDir(typed: string | undefined): Promise<string | undefined> {
  return typed ?? (await settings()).packDir;
}
