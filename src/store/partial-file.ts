import { rmSync } from 'node:fs';
import { open, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { ignore } from './batch.js';
import { codeOf } from './errors.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const PARTIAL_NAME = /^(?<target>.+)\.(?<pid>\d+)\.partial$/;
/** Process ids are reused, so a file that has not grown for this long is abandoned, whoever now has its id. */
const ABANDONED_AFTER_MS = 3_600_000;
/** A container gives its bot the same id at every start, so our own id does not show that a file is in use. */
const writing = new Set<string>();

/** Replaces `file` once `write` has made all of it under another name, which neither a failure nor a signal leaves. */
export async function replaceWhole(
  file: string,
  write: (sink: Writable, partial: string) => Promise<void>,
): Promise<void> {
  const partial = resolve(`${file}.${process.pid}.partial`);
  function interrupt(signal: NodeJS.Signals): void {
    rmSync(partial, { force: true });
    // A bot has a listener of its own, and on Windows a second signal would kill it in the middle of its stop.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, interrupt);
  writing.add(partial);
  try {
    // A stream that opened the file itself might create it after a quick failure had been cleaned up.
    const opened = await open(partial, 'w', 0o600);
    await write(opened.createWriteStream({ flush: true }), partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true }).catch(ignore);
    writing.delete(partial);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** Deletes what killed processes left beside `file`: its own partial copies, and others that `isSameKind` knows. */
export async function removeAbandoned(file: string, isSameKind: (partial: string) => Promise<boolean>): Promise<void> {
  for (const name of await readdir(dirname(file)).catch(() => [])) {
    const { target, pid } = PARTIAL_NAME.exec(name)?.groups ?? {};
    const partial = join(dirname(file), name);
    if (!pid || (await isBeingWritten(partial, Number(pid)))) continue;
    if (target === basename(file) || (await isSameKind(partial))) await rm(partial).catch(ignore);
  }
}

async function isBeingWritten(partial: string, pid: number): Promise<boolean> {
  if (pid === process.pid) return writing.has(resolve(partial));
  try {
    if (Date.now() - (await stat(partial)).mtimeMs > ABANDONED_AFTER_MS) return false;
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
