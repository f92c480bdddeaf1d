import { defineConfig } from 'playwright/test';
import { findChrome, OFFLINE_FLAGS } from './scripts/chrome';

// Workers load this file again, and inherit the name that the first process chose.
process.env.E2E_RUN ??= `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${process.pid}`;

const FAULTS = /(going-live|kills|malformed-records|outages)\.spec/;

// No page lives long enough to repay the optimising compilers, which take a sixth of the browser's time.
const LIGHT = '--js-flags=--no-turbofan --no-maglev --single-threaded-gc';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/global-setup.ts',
  outputDir: `.test-output/${process.env.E2E_RUN}`,
  fullyParallel: true,
  workers: 4,
  projects: [
    // These mostly wait for real deadlines, so one worker takes them all, beside the others.
    { name: 'faults', testMatch: FAULTS, workers: 1 },
    { name: 'journeys', testIgnore: FAULTS, workers: 3 },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These bound a hang on a slow, shared machine. They measure nothing.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.E2E_BASE_URL,
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChrome('shell'),
      args: [...OFFLINE_FLAGS, LIGHT],
    },
  },
});
