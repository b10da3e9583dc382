import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../pack/package-root.js';

const manifest: { version: string; engines: { node: string } } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'),
);

export const VERSION = manifest.version;

export function checkNode(version: string = process.versions.node): void {
  const oldest = manifest.engines.node.replace('>=', '');
  if (version.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new Error(`Node ${version} is too old. Install Node ${oldest} or later.`);
  }
}
