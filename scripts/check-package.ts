// Installs the package outside the checkout and runs it as a host would. With --git, from the last commit's git URL.
import assert from 'node:assert/strict';
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { SETTING_NAMES } from '../src/cli/env-file.js';
import { translator } from '../src/i18n/translator.js';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';
import { startStandIn } from '../src/playground/stand-in/stand-in.js';

const PATIENCE_MS = 60_000;
const INVITE = /https:\/\/discord\.com\/oauth2\/authorize\S+/;

const manifest = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
const home = mkdtempSync(join(tmpdir(), 'tallgrass-package-'));
const installed = join(home, 'node_modules', 'tallgrass');
const bin = join(home, 'node_modules', '.bin', 'tallgrass');
const children: ChildProcess[] = [];
const standIn = await startStandIn();

function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function install(): void {
  // npm reads these two only from the project that it installs into.
  const { overrides, allowScripts } = manifest;
  writeFileSync(join(home, 'package.json'), JSON.stringify({ private: true, overrides, allowScripts }));
  const source = process.argv.includes('--git')
    ? [`git+${pathToFileURL(PACKAGE_ROOT).href}`, '--allow-git=root']
    : [join(home, npm(PACKAGE_ROOT, 'pack', '--silent', '--pack-destination', home))];
  npm(home, 'install', '--no-audit', '--no-fund', '--loglevel=error', ...source);
}

/** Every file and folder in the installed package, with its size and when it last changed. */
function snapshot(): string[] {
  return ['.', ...readdirSync(installed, { recursive: true, encoding: 'utf8' })].map((name) => {
    const { size, mtimeMs } = lstatSync(join(installed, name));
    return `${name} ${size} ${mtimeMs}`;
  });
}

/** Runs a command until it prints something that matches. */
async function run(command: string[], settings: Record<string, string>, expected: RegExp) {
  const unset = Object.fromEntries([...SETTING_NAMES, 'PORT'].map((name) => [name, '']));
  const env = { ...process.env, ...unset, DISCORD_API_URL: standIn.apiUrl, PLAYGROUND_PORT: '0', ...settings };
  const child = spawn(command[0]!, command.slice(1), { cwd: home, env, stdio: ['ignore', 'pipe', 'pipe'] });
  children.push(child);
  let output = '';
  let ended = false;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const closed = once(child, 'close').finally(() => (ended = true));
  for (const deadline = Date.now() + PATIENCE_MS; !expected.test(output); await sleep(50)) {
    assert(!ended && Date.now() < deadline, `${command.join(' ')} did not print ${expected}:\n${output}`);
  }
  return {
    printed: expected.exec(output)![0],
    async finish(signal?: NodeJS.Signals, expectedStatus = 0): Promise<void> {
      if (signal) child.kill(signal);
      const [status] = await Promise.race([closed, sleep(PATIENCE_MS, ['still running'], { ref: false })]);
      assert.equal(status, expectedStatus, `${command.join(' ')} ended with ${status}:\n${output}`);
      console.log(`ok  ${command.join(' ').replaceAll(`${home}/`, '')}`);
    },
  };
}

async function check(): Promise<void> {
  install();
  const before = snapshot();
  for (const unwanted of ['src', 'test', 'dist/bench', 'dist/scripts', '.env']) {
    assert(!existsSync(join(installed, unwanted)), `The package holds ${unwanted}.`);
  }
  const live = { DISCORD_TOKEN: standIn.token };

  const version = await run([bin, '--version'], {}, /\S+\n/);
  assert.equal(version.printed.trim(), manifest.version);
  await version.finish();
  await (await run([bin, 'doctor'], live, INVITE)).finish();

  const playground = await run([bin, 'playground'], {}, /http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  await fetchPage(playground.printed);
  await playground.finish('SIGTERM');

  const member = standIn.addGuild().addMember({ name: 'Red' });
  const bot = await run(['npm', 'start', '--prefix', installed], live, INVITE);
  assert.match((await member.command('help')).text, /challenge/);
  await member.command('language', { language: 'de' });
  assert((await member.command('help')).text.includes(translator('de')('help-learn')), '/help is not in German.');
  await bot.finish('SIGTERM');

  const main = [process.execPath, join(installed, manifest.main)];
  await (await run(main, {}, /DISCORD_TOKEN is not set/)).finish(undefined, 1);
  const panel = await run(main, live, INVITE);
  assert((await member.command('help')).text.includes(translator('de')('help-learn')), 'main opened another database.');
  await panel.finish('SIGTERM');

  assert(existsSync(join(home, 'storage', 'tallgrass.sqlite')), 'The database is not under the working folder.');
  assert.deepEqual(snapshot(), before, 'Something was written inside the package.');
  console.log('ok  nothing was written inside the package');
}

/** The page, and the scripts and styles that it names. */
async function fetchPage(address: string): Promise<void> {
  const html = await (await fetch(address)).text();
  assert.match(html, /<title>[^<]*Tallgrass/i);
  for (const [, path] of html.matchAll(/(?:src|href)="([^":]+\.(?:js|css))"/g)) {
    assert.equal((await fetch(new URL(path!, address))).status, 200, `The playground does not serve ${path}.`);
  }
}

try {
  await check();
} finally {
  for (const child of children) child.kill();
  await standIn.close();
  rmSync(home, { recursive: true, force: true });
}
