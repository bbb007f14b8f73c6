import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globals: true,
    globalSetup: 'test/each-run.ts',
    setupFiles: 'test/each-file.ts',
    // A worker keeps its modules from one file to the next, so the host is compiled and warmed once.
    isolate: false,
    // By default one core is left idle, which is half of a small runner.
    maxWorkers: '100%',
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The bundle is loaded as a user's Node loads it.
    server: { deps: { external: [/\/dist\/library\//] } },
  },
});
