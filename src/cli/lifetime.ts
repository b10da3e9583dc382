import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from './app.js';
import { failureLine } from './failure.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
/** On a silent network, closing a connection waits for an answer. Docker kills what takes over 10 seconds. */
const LONGEST_STOP_MS = 9_500;
const LONGEST_FLUSH_MS = 400;

/** Starts something, runs it until a signal or its failure, and stops it cleanly. */
export async function runUntilStopped(start: () => Promise<Pick<App, 'failed' | 'stop'>>): Promise<void> {
  // The listeners stay on: Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve(undefined));
  });
  const running = await Promise.race([start(), signalled]);
  let status = 0;
  try {
    if (running) await Promise.race([signalled, running.failed]).finally(() => stopInTime(running));
  } catch (error) {
    console.error(failureLine(error));
    status = 1;
  }
  // A start that was cut short, or a request still being retried, would keep the process alive.
  exitWhenFlushed(status);
}

/** Waits for the output to drain, but not for a reader that has stopped reading. */
function exitWhenFlushed(status: number): void {
  setTimeout(() => process.exit(status), LONGEST_FLUSH_MS);
  process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
}

async function stopInTime(running: Pick<App, 'stop'>): Promise<void> {
  const isLate = await Promise.race([running.stop().then(() => false), sleep(LONGEST_STOP_MS, true)]);
  if (isLate) console.error('Stopped without waiting any longer for the connections to close. No game is lost.');
}
