// Bundles the bot and the playground's page into dist/bot, with the parts of each library that they use.
// That starts sooner and in less memory than a thousand modules, and an installed copy needs few packages.
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const OUTPUT = 'dist/bot';
const PAGE = 'src/playground/page';
const STYLES = ['base', 'layout', 'message', 'markdown', 'controls'];
/** Native modules that a library uses if they happen to be installed. */
const ADD_ONS = ['pg-native', 'zlib-sync', 'bufferutil', 'utf-8-validate'];
const read = (file) => readFileSync(file, 'utf8');

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const external = [...Object.keys(JSON.parse(read('package.json')).dependencies), ...ADD_ONS];

/** Rolldown only warns of a package that it cannot find, and the bot would then fail wherever it first needs it. */
function onLog(level, log, print) {
  print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
}

/** `input` maps each path under dist/ to its source. */
function bundleForNode(input) {
  return build({
    input,
    external,
    onLog,
    write: false,
    platform: 'node',
    // discord.js has an eval for its sharding manager, which the bot does not use.
    checks: { eval: false },
    // The main file of jsonc-parser hides what it requires from a bundler.
    resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    output: {
      dir: 'dist',
      chunkFileNames: 'bot/[name]-[hash].js',
      comments: false,
      keepNames: true,
      // V8 keeps the source, at two bytes a character if one is not ASCII. Names and lines stay, for stack traces.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
    },
  });
}

// The search thread imports a mode's jobs by this path when it first needs them.
const jobs = readdirSync('src/modes')
  .map((mode) => `modes/${mode}/ai/jobs`)
  .filter((path) => existsSync(`src/${path}.ts`));

const builds = await Promise.all([
  bundleForNode({ 'src/cli/main': 'src/cli/main.ts' }),
  bundleForNode(Object.fromEntries(['ai/worker', ...jobs].map((path) => [`bot/${path}`, `src/${path}.ts`]))),
  bundleForNode({ 'scripts/check-conformance': 'scripts/check-conformance.ts' }),
  build({
    input: `${PAGE}/main.tsx`,
    tsconfig: `${PAGE}/tsconfig.json`,
    platform: 'browser',
    onLog,
    write: false,
    output: { dir: 'dist', entryFileNames: 'bot/page/page.js', format: 'esm' },
  }),
]);
const chunks = builds.flatMap(({ output }) => output);
// Files change only now that all is built, since a bot that is running from this folder loads its search thread late.
const written = new Map(chunks.map(({ fileName, code }) => [join('dist', fileName), code]));
for (const [file, code] of written) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, code);
}
for (const name of readdirSync(OUTPUT, { recursive: true })) {
  if (name.endsWith('.js') && !written.has(join(OUTPUT, name))) rmSync(join(OUTPUT, name), { force: true });
}
chmodSync('dist/src/cli/main.js', 0o755);
writeFileSync(`${OUTPUT}/page/page.css`, STYLES.map((name) => read(`${PAGE}/styles/${name}.css`)).join('\n'));
for (const name of ['index.html', 'icon.svg']) cpSync(`${PAGE}/${name}`, `${OUTPUT}/page/${name}`);

const packageFolder = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [];
const modules = chunks.flatMap(({ moduleIds = [] }) => moduleIds);
const licences = [...new Set(modules.flatMap(packageFolder))].sort().map((folder) => {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const notices = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`== ${name} ${version} (${license})`, ...notices.map((file) => read(`${folder}/${file}`))].join('\n\n');
});
const [, fontLicence] = /\/\*!(.*?)\*\//s.exec(read('src/views/pictures/glyphs.ts'));
writeFileSync(`${OUTPUT}/licences.txt`, [...licences, `==${fontLicence}`].join('\n\n'));
