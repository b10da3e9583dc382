import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from './app.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
/** On a silent network, closing a connection waits for an answer. Docker kills what takes over 10 seconds. */
const LONGEST_STOP_MS = 9_500;

/** Starts something, runs it until a signal or its failure, and stops it cleanly. */
export async function runUntilStopped(start: () => Promise<Pick<App, 'failed' | 'stop'>>): Promise<void> {
  // The listeners stay on: Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve(undefined));
  });
  const running = await Promise.race([start(), signalled]);
  if (running) await Promise.race([signalled, running.failed]).finally(() => stopInTime(running));
  // A start that was cut short, or a request still being retried, would keep the process alive.
  process.stdout.write('', () => process.exit(0));
}

async function stopInTime(running: Pick<App, 'stop'>): Promise<void> {
  const isLate = await Promise.race([running.stop().then(() => false), sleep(LONGEST_STOP_MS, true)]);
  if (isLate) console.error('Stopped without waiting any longer for the connections to close. No game is lost.');
}
