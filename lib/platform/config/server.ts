import 'server-only';
import { builtEnvironment } from '@/lib/firebase/project';
import { readSettings, type Settings } from './settings';

export const settings = (): Settings => readSettings(builtEnvironment());

/** Built from the configured address, never from a request's Host. */
export function absolute(path: string): string {
  return new URL(path, settings().siteUrl).href;
}
