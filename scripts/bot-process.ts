import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';

/** Ends the child when its parent goes, however the parent goes. */
const DIE_WITH_PARENT = 'data:text/javascript,process.stdin.on("end",()=>process.exit(1)).resume().unref()';
const START_PATIENCE_MS = 60_000;

export interface BotProcessOptions {
  standIn: { token: string; apiUrl: string };
  /** The working folder, which holds the SQLite file. */
  folder: string;
  /** Run with the argument `start`. It is ready once it prints "is live" on standard error, as the bot does. */
  entry?: string;
  nodeFlags?: string[];
  /** Opens a channel for `child.send`. */
  channel?: boolean;
  /** Nothing is inherited, so that a developer's own settings cannot reach the child. */
  env?: Record<string, string>;
}

export interface BotProcess {
  pid: number;
  child: ChildProcess;
  /** The lines of standard output so far: the log. */
  logLines: string[];
  /** The lines of standard error so far. */
  errorLines: string[];
  /** Rejects, with what it printed, if the process ends first. */
  ready: Promise<void>;
  /** The exit code, or the signal that ended it. */
  exited: Promise<number | NodeJS.Signals>;
  stop(signal?: NodeJS.Signals): Promise<number | NodeJS.Signals>;
}

/** Starts the built bot in a process of its own, pointed at a stand-in. */
export function spawnBot(options: BotProcessOptions): BotProcess {
  const { standIn, folder, entry = join(PACKAGE_ROOT, 'dist/src/cli/main.js'), nodeFlags = [], env } = options;
  const child = spawn(process.execPath, [...nodeFlags, '--import', DIE_WITH_PARENT, entry, 'start'], {
    cwd: folder,
    stdio: options.channel ? ['pipe', 'pipe', 'pipe', 'ipc'] : 'pipe',
    env: { DISCORD_TOKEN: standIn.token, ...env, DISCORD_API_URL: standIn.apiUrl },
  });
  const logLines: string[] = [];
  const errorLines: string[] = [];
  const exited = new Promise<number | NodeJS.Signals>((resolve) => {
    child.on('close', (code, signal) => resolve(code ?? signal!));
  });
  createInterface(child.stdout!).on('line', (line) => logLines.push(line));
  const ready = new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => child.kill('SIGKILL'), START_PATIENCE_MS);
    child.on('error', reject);
    createInterface(child.stderr!).on('line', (line) => {
      errorLines.push(line);
      if (!line.includes('is live')) return;
      clearTimeout(timer);
      resolve();
    });
    void exited.then((status) => {
      clearTimeout(timer);
      reject(new Error(`The bot ended (${status}) before it was ready: ${errorLines.join('\n')}`));
    });
  });
  // A caller that expects the start to fail awaits `exited` instead.
  ready.catch(() => {});
  function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | NodeJS.Signals> {
    child.kill(signal);
    return exited;
  }
  return { pid: child.pid!, child, logLines, errorLines, ready, exited, stop };
}

/** The same, once it is connected and can be played. */
export async function startBot(options: BotProcessOptions): Promise<BotProcess> {
  const bot = spawnBot(options);
  await bot.ready;
  return bot;
}
