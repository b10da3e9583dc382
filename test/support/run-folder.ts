import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs once for the whole suite, and provides a folder that lasts as long. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-run-'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
