import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../pack/package-root.js';

const manifest: { version: string; engines: { node: string } } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'),
);

export const VERSION = manifest.version;

/** Undefined on a supported Node. The range in package.json is a list of `^X.Y.Z` and `>=X.Y.Z`. */
export function nodeWarning(version: string = process.versions.node): string | undefined {
  const ranges = manifest.engines.node.split(' || ').map((range) => ({
    oldest: range.replace(/^\D+/, ''),
    open: range.startsWith('>='),
  }));
  const supported = ranges.some(
    ({ oldest, open }) =>
      version.localeCompare(oldest, 'en', { numeric: true }) >= 0 && (open || parseInt(version) === parseInt(oldest)),
  );
  if (supported) return undefined;
  const names = ranges.map(({ oldest, open }) =>
    open ? `${parseInt(oldest)} and later` : `${parseInt(oldest)} (from ${oldest.replace(/\.0$/, '')})`,
  );
  return `Node ${version} is not supported, and may not work. Tallgrass runs on Node ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}.`;
}
