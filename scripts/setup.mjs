// Installs and builds whatever is missing or out of date. It runs before any package is installed, so it uses none.
//   --dev         the development tools are needed too, and the compiled benchmarks and scripts
//   --no-build    only install
//   --no-install  only build, because npm is installing already
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_FOLDERS = ['src', 'commands', 'bench', 'scripts', 'locales/en'];
// The build writes this one, so it says nothing of whether the build is current.
const GENERATED = 'messages.d.ts';
const BUILD_SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = 'dist/.built.json';
// npm writes this last.
const FINISHED_INSTALL = 'node_modules/.package-lock.json';
// Once the tools are here, as in any clone of 1.1, they are kept current. Otherwise npm would leave them stale for good.
const TOOLS = 'node_modules/typescript';
const SQLITE_BUILD = 'node_modules/sqlite3/build';
const SQLITE_BINARY = `${SQLITE_BUILD}/Release/node_sqlite3.node`;
const SQLITE_BUILD_SETTINGS = `${SQLITE_BUILD}/config.gypi`;
const QUIET = '--no-audit --no-fund';
// node-gyp writes paths into its makefiles without quotes, so these break a compile. Windows has no makefiles.
const BREAKS_MAKE = /[\s()[\]{}<>&;|'"`$#%:=*?!\\]/;
const COMPILING_NEEDS = 'With no ready-made driver for this system, it needs Python, make and a C++ compiler.';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const mayInstall = !process.argv.includes('--no-install');
const mayBuild = !process.argv.includes('--no-build');
const isDev = process.argv.includes('--dev');

// The bot itself warns of any unsupported Node, but on one that is too old this script may fail first.
const supportedNode = readJson('package.json').engines.node;
if (process.versions.node.localeCompare(/[\d.]+/.exec(supportedNode)[0], 'en', { numeric: true }) < 0) {
  console.error(`Node ${process.versions.node} is older than Tallgrass supports (${supportedNode}). Trying anyway.`);
}

if (existsSync('src')) {
  if (mayInstall) install();
  // An install with --omit=dev has no bundler. The next `npm start` fetches it.
  if (mayBuild && !isBuilt() && existsSync('node_modules/rolldown')) build();
} else if (mayInstall && !resolves('sqlite3')) {
  // A packed copy comes built, but one that was unpacked by hand has no dependencies yet.
  npm(`install --omit=dev ${QUIET}`, 'Installing', { hint: compilingHint('.') });
}

function install() {
  if (!satisfiesLockFile()) {
    // Adding to a finished install keeps its compiled driver.
    const command = existsSync(FINISHED_INSTALL) ? 'install --no-save' : 'ci';
    const tools = `--workspaces=${isDev || existsSync(TOOLS)} --include-workspace-root`;
    npm(`${command} --include=dev ${tools} --ignore-scripts ${QUIET}`, 'Installing');
  }
  if (isDriverTooNew()) rmSync(SQLITE_BUILD, { recursive: true });
  if (existsSync(SQLITE_BINARY)) return;
  if (canCompileIn('.')) buildDriver('.');
  else buildDriverElsewhere();
}

function buildDriver(cwd) {
  const activity = 'Setting up the SQLite driver, which takes a few minutes if it has to be compiled';
  npm('rebuild sqlite3', activity, { cwd, hint: compilingHint(cwd) });
  if (!existsSync(join(cwd, SQLITE_BINARY)))
    stop('npm skipped the SQLite driver. Run: npm rebuild sqlite3 --ignore-scripts=false');
}

function buildDriverElsewhere() {
  const cwd = mkdtempSync(join(tmpdir(), 'tallgrass-driver-'));
  const tidy = () => rmSync(cwd, { recursive: true, force: true });
  process.once('exit', tidy);
  for (const file of ['package.json', 'package-lock.json']) cpSync(file, join(cwd, file));
  npm(`ci --omit=dev --ignore-scripts ${QUIET}`, 'Moving to a temporary folder, whose name suits the compiler', {
    cwd,
  });
  buildDriver(cwd);
  for (const file of [SQLITE_BUILD_SETTINGS, SQLITE_BINARY]) {
    if (existsSync(join(cwd, file))) cpSync(join(cwd, file), file);
  }
  tidy();
}

function canCompileIn(folder) {
  return process.platform === 'win32' || !BREAKS_MAKE.test(resolve(folder));
}

function compilingHint(folder) {
  if (canCompileIn(folder)) return COMPILING_NEEDS;
  return `SQLite cannot be compiled in ${resolve(folder)}. Use a folder with no spaces, brackets or other signs in its path.`;
}

/** A driver that was compiled here runs on later versions of Node, but crashes an earlier one without a word. */
function isDriverTooNew() {
  if (!existsSync(SQLITE_BUILD_SETTINGS)) return false;
  const compiledFor = /"node_module_version": (\d+)/.exec(readFileSync(SQLITE_BUILD_SETTINGS, 'utf8'))?.[1];
  return Number(compiledFor) > Number(process.versions.modules);
}

function satisfiesLockFile() {
  const { packages } =
    readJson('package-lock.json') ?? stop('package-lock.json is missing or damaged. Restore it with git.');
  const needed = {
    ...packages[''].dependencies,
    ...((isDev || !isBuilt()) && packages[''].devDependencies),
    ...(isDev && packages.tools.devDependencies),
  };
  const isCurrent = ([folder, { version }]) =>
    [undefined, version].includes(readJson(join(folder, 'package.json'))?.version);
  return (
    existsSync(FINISHED_INSTALL) &&
    Object.keys(needed).every((name) => existsSync(join('node_modules', name))) &&
    Object.entries(packages).every((entry) => entry[0] === '' || isCurrent(entry))
  );
}

function sources() {
  const files = SOURCE_FOLDERS.filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name !== GENERATED)
    .map((entry) => join(entry.parentPath, entry.name))
    .sort((a, b) => (a < b ? -1 : 1));
  const hash = createHash('sha256');
  for (const file of [...BUILD_SETTINGS, ...files]) {
    if (existsSync(file)) hash.update(`${file}\0`).update(readFileSync(file));
  }
  return { files, hash: hash.digest('hex') };
}

function isBuilt() {
  const stamp = readJson(STAMP);
  return existsSync('dist/src/cli/main.js') && stamp?.hash === sources().hash && (stamp.isDev || !isDev);
}

function build() {
  const current = sources();
  // The compiler leaves behind the output of a source that has gone.
  for (const file of readJson(STAMP)?.files ?? []) {
    if (!current.files.includes(file)) rmSync(join('dist', file.replace(/\.ts$/, '.js')), { force: true });
  }
  // A failed build still writes output, which must not pass for the last good one.
  if (existsSync(STAMP)) writeFileSync(STAMP, JSON.stringify({ files: current.files }));
  npm(`run ${isDev ? 'build:dev' : 'build'} --silent`, 'Building');
  writeFileSync(STAMP, JSON.stringify({ ...current, isDev }));
}

function npm(command, activity, { cwd = '.', hint = '' } = {}) {
  console.error(`${activity}…`);
  // Standard output is left to the command that follows, such as `npm pack --json`.
  const { status } = spawnSync(`npm ${command}`, { cwd, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) stop(`"npm ${command}" failed. Fix the cause shown above, and try again. ${hint}`.trim());
}

function resolves(name) {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

function stop(message) {
  console.error(message);
  process.exit(1);
}
