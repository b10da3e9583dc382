import type { App } from './app.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/** Starts something, runs it until a signal or its failure, and stops it cleanly. */
export async function runUntilStopped(start: () => Promise<Pick<App, 'failed' | 'stop'>>): Promise<void> {
  // The listeners stay on: Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve(undefined));
  });
  const running = await Promise.race([start(), signalled]);
  if (running) await Promise.race([signalled, running.failed]).finally(() => running.stop());
  // A start that was cut short, or a request still being retried, would keep the process alive.
  process.stdout.write('', () => process.exit(0));
}
