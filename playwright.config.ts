import { defineConfig } from '@playwright/test';
import { shellLaunchOptions } from './.ci/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  // One more than two cores, because a test spends part of its time waiting for an animation or a frame.
  workers: 3,
  forbidOnly: true,
  // These only end a hang, on however slow a machine. Speed is for the benchmarks.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: shellLaunchOptions(),
    actionTimeout: 15_000,
    // Each test would store the whole site again. The tests of offline play allow it.
    serviceWorkers: 'block',
  },
});
