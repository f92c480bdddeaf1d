import { openDatabase, watchValue } from '@/lib/firebase/browser-database';
import { versionMark } from './version-mark';

export async function watchFeedVersion(
  listener: (version: string) => void,
): Promise<() => void> {
  await openDatabase();
  return watchValue('feedVersion', (value) => listener(versionMark(value)));
}
