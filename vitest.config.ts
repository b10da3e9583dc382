import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Loading the bot is most of what a short file costs, so files share one copy. These replace a module, and cannot. */
const MOCKING = ['test/faults/search-queue.test.ts', 'test/game/searches.test.ts'];
const LIMITS = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: ['test/support/left-out.ts', 'test/support/run-folder.ts'],
    // Many tests wait on timers and other processes, which would leave a small machine's cores idle.
    maxWorkers: Math.max(4, availableParallelism()),
    projects: [
      {
        test: {
          ...LIMITS,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          restoreMocks: true,
        },
      },
      { test: { ...LIMITS, name: 'isolated', include: MOCKING } },
    ],
  },
});
