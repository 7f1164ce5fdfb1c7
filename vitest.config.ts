import { defineConfig } from 'vitest/config';

const TESTS = ['src/**/*.test.ts', '.ci/**/*.test.ts'];
/** These keep state in their modules, or mock modules and globals, so each file needs a process of its own. */
const STATEFUL = ['src/{app,cli,mods,storage,ui}/**/*.test.ts', 'src/**/view/**/*.test.ts'];

export default defineConfig({
  plugins: [
    {
      // The same loader as the build's: a program is imported as its text.
      name: 'programs-as-text',
      transform: (source, id) => (/\.(asm|c)$/.test(id) ? `export default ${JSON.stringify(source)};` : null),
    },
  ],
  test: {
    testTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      // Rules keep their state in a world, so their tests can share modules that are loaded and compiled once.
      { extends: true, test: { name: 'rules', include: TESTS, exclude: STATEFUL, isolate: false } },
      { extends: true, test: { name: 'isolated', include: STATEFUL } },
    ],
  },
});
