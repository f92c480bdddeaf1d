import {
  type FirebaseApp,
  type FirebaseOptions,
  initializeApp,
} from 'firebase/app';
import { fetchJson } from '@/lib/shared/fetch';
import { once } from '@/lib/shared/once';

export interface BrowserConfig {
  options: FirebaseOptions;
  /** Where the local backend's Auth listens. */
  authHost?: string;
}

async function readConfig(): Promise<BrowserConfig> {
  if (process.env.BUILT_FOR === 'local') return fetchJson('/api/backend');
  return { options: JSON.parse(process.env.BUILT_WEBAPP_CONFIG ?? '') };
}

export const browserApp = once(
  async (): Promise<BrowserConfig & { app: FirebaseApp }> => {
    const config = await readConfig();
    return { ...config, app: initializeApp(config.options) };
  },
);
