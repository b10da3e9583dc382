import type { Settings } from './settings.js';

/** A mistake in the command line, as opposed to a failure of the command. */
export class UsageError extends Error {}

export interface Arguments {
  options: Record<string, string | boolean | undefined>;
  file?: string;
}

export interface Command {
  summary: string;
  file?: 'required' | 'optional';
  /** An option with no `value` is a switch. */
  options?: Record<string, { value?: string; help: string }>;
  /** Resolves to false for exit status 1. Each loads its code only when it runs, so that the others start quickly. */
  run(args: Arguments): Promise<boolean | void>;
}

const pack = { value: 'DIR', help: 'The data pack to use (default: PACK_DIR, or the shipped one)' };

export const COMMANDS: Record<string, Command> = {
  start: {
    summary: 'Run the bot, or the playground if there is no DISCORD_TOKEN',
    async run() {
      const chosen = await settings();
      await (await import('./start.js')).runStart(chosen);
    },
  },
  playground: {
    summary: 'Play in a browser on this machine, with no Discord account',
    async run() {
      const chosen = await settings();
      await (await import('./playground.js')).runPlayground(chosen);
    },
  },
  doctor: {
    summary: 'Check Node, settings, data pack, database and token, and print the invite link',
    run: async () => (await import('./doctor.js')).runDoctor(),
  },
  replay: {
    summary: 'Play battles and tower runs from JSON lines in FILE or standard input',
    file: 'optional',
    options: { pack },
    run: async (args) => (await import('./replay.js')).runReplay({ packDir: await packDir(args), file: args.file }),
  },
  backup: {
    summary: 'Copy the database to FILE, even while the bot is live',
    file: 'required',
    options: { force: { help: 'Overwrite FILE if it exists' } },
    run: async (args) => console.log(await (await import('./backup.js')).runBackup(await transfer(args))),
  },
  restore: {
    summary: 'Load a backup from FILE into the database',
    file: 'required',
    options: { force: { help: 'Replace what the database already holds' } },
    run: async (args) => console.log(await (await import('./restore.js')).runRestore(await transfer(args))),
  },
  balance: {
    summary: "Simulate battles to find each species' win rate and ranked price",
    options: {
      pack,
      seed: { value: 'N', help: 'The same seed gives the same figures' },
      battles: { value: 'N', help: 'How many battles to simulate' },
      write: { help: "Save the prices in the pack's species.csv" },
    },
    async run(args) {
      const seed = wholeNumber(args, 'seed', 0);
      const battles = wholeNumber(args, 'battles', 1);
      const write = args.options.write === true || undefined;
      await (await import('./balance.js')).runBalance({ packDir: await packDir(args), seed, battles, write });
    },
  },
};

async function settings(): Promise<Settings> {
  return (await import('./settings.js')).loadSettings();
}

async function packDir({ options }: Arguments): Promise<string | undefined> {
  return typeof options.pack === 'string' ? options.pack : (await settings()).packDir;
}

async function transfer({ file, options }: Arguments): Promise<{ databaseUrl: string; file: string; force: boolean }> {
  return { databaseUrl: (await settings()).databaseUrl, file: file!, force: options.force === true };
}

function wholeNumber({ options }: Arguments, name: string, least: number): number | undefined {
  const text = options[name];
  if (typeof text !== 'string') return undefined;
  const most = 2 ** 32 - 1;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}.`);
}
