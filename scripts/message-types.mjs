// Writes the types of the English catalogue, so that the compiler checks every key and argument.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCatalogue } from './read-catalogue.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const rows = [...readCatalogue('locales/en').messages].map(([key, types]) => {
  const fields = Object.entries(types).map(([name, type]) => `${name}: ${type}`);
  return `  '${key}': [${fields.length > 0 ? `values: { ${fields.join('; ')} }` : ''}];\n`;
});
writeFileSync(
  'src/i18n/messages.d.ts',
  `// Written by scripts/message-types.mjs from locales/en.\nexport interface Messages {\n${rows.join('')}}\n`,
);
