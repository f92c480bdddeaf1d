import 'server-only';
import { readSettings, type Settings } from './settings';

/** App Hosting gives some settings to the build alone, so the build keeps a copy. */
export function settings(): Settings {
  return readSettings({
    ...process.env,
    SITE_URL: process.env.SITE_URL || process.env.BUILT_SITE_URL,
    FIREBASE_WEBAPP_CONFIG:
      process.env.BUILT_WEBAPP_CONFIG ?? process.env.FIREBASE_WEBAPP_CONFIG,
  });
}

/** Built from the configured address, never from a request's Host. */
export function absolute(path: string): string {
  return new URL(path, settings().siteUrl).href;
}
