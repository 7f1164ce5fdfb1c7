import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      // The same loader as the build's: a program is imported as its text.
      name: 'asm-as-text',
      transform: (source, id) => (id.endsWith('.asm') ? `export default ${JSON.stringify(source)};` : null),
    },
  ],
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
});
