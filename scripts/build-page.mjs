// Bundles the playground's page into dist/, so that an installed copy needs none of the packages it is made from.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const SOURCE = 'src/playground/page';
const OUTPUT = `dist/${SOURCE}`;
const STYLES = ['base', 'layout', 'message', 'markdown', 'controls'];
const read = (file) => readFileSync(file, 'utf8');

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { output } = await build({
  input: `${SOURCE}/main.tsx`,
  tsconfig: `${SOURCE}/tsconfig.json`,
  platform: 'browser',
  output: { file: `${OUTPUT}/page.js`, format: 'esm' },
});
writeFileSync(`${OUTPUT}/page.css`, STYLES.map((name) => read(`${SOURCE}/styles/${name}.css`)).join('\n'));
for (const name of ['index.html', 'icon.svg']) cpSync(`${SOURCE}/${name}`, `${OUTPUT}/${name}`);

const packageFolder = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [];
const licences = [...new Set(output[0].moduleIds.flatMap(packageFolder))].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split('node_modules/').at(-1)}\n\n${read(`${folder}/${name}`)}`),
);
writeFileSync(`${OUTPUT}/licences.txt`, licences.join('\n\n'));
