import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { createTranslator, type Translator } from '../../src/i18n/translator.js';

const CYRILLIC = 'абцдефгхийклмнопщрстувшжыз';

/** The signs that some languages space differently go too. */
function disguise(text: string): string {
  return text
    .replace(/[a-z]/gi, (letter) => CYRILLIC[letter.toLowerCase().charCodeAt(0) - 97])
    .replace(/[:;!?%]/g, '¤');
}

/** The English catalogue, species' names, lists and dates with no Latin letter, so that any left over came from elsewhere. */
export function pseudoTranslator(): Translator {
  const bundle = new FluentBundle('ru', { useIsolating: false, transform: disguise });
  for (const file of readdirSync('locales/en').filter((name) => name.endsWith('.ftl')))
    bundle.addResource(new FluentResource(readFileSync(`locales/en/${file}`, 'utf8')));
  return Object.assign(createTranslator('fr', bundle), { species: disguise });
}
