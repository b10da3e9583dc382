import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { PACKAGE_ROOT } from '../pack/package-root.js';
import { type Language, LANGUAGES } from './languages.js';

export function loadCatalogue(language: Language): FluentBundle {
  const folder = join(PACKAGE_ROOT, 'locales', language);
  // Fluent would put its isolating marks inside links and mentions too. `literal` isolates the names that need it.
  const bundle = new FluentBundle(LANGUAGES[language].intl, { useIsolating: false });
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    bundle.addResource(new FluentResource(readFileSync(join(folder, file), 'utf8')));
  }
  return bundle;
}
