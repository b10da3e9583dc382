import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is two folders below the package in the source, and three once built.
const twoUp = fileURLToPath(new URL('../..', import.meta.url));
export const PACKAGE_ROOT = resolve(twoUp, existsSync(join(twoUp, 'package.json')) ? '.' : '..');
