import { blankSettings } from '../local/testing/test-settings';
import { buildIfStale } from '../scripts/next';
import { buildHosted, withNoBackend } from './hosted-site';

// Makes the two builds that the browser tests need, so that `npm test` can do it beside Jest.

async function buildBoth() {
  await buildIfStale(
    { ...process.env, ...blankSettings() },
    new AbortController().signal,
  );
  await buildHosted((await withNoBackend()).env);
}

buildBoth().then(
  () => process.exit(),
  (error) => {
    console.error(error.message);
    process.exit(1);
  },
);
