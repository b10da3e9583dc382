import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/pack/package-root.js';

const FIRST_RELEASE = '570088d';

/** Builds version 1.0 from git, on today's dependencies, and returns its `dist` folder. It is deleted at exit. */
export function buildFirstRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-release-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const archive = join(folder, 'release.tar');
  execFileSync('git', ['archive', '-o', archive, FIRST_RELEASE], { cwd: PACKAGE_ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(join(folder, 'node_modules/.bin/tsc'), ['--noCheck'], { cwd: folder });
  return join(folder, 'dist');
}
