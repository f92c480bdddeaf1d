import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { generateVAPIDKeys } from 'web-push';
import { replaceFile } from './files';

/** Kept with the data, because a browser's subscription holds only for the keys that it was made with. */
export function localPushKeys(folder: string): Record<string, string> {
  const file = path.join(folder, 'push-keys.txt');
  const saved = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const [, PUSH_PUBLIC_KEY, PUSH_PRIVATE_KEY] =
    /^([\w-]{87})\s+([\w-]{43})\s*$/.exec(saved) ?? [];
  if (PUSH_PUBLIC_KEY && PUSH_PRIVATE_KEY)
    return { PUSH_PUBLIC_KEY, PUSH_PRIVATE_KEY };
  const { publicKey, privateKey } = generateVAPIDKeys();
  replaceFile(file, `${publicKey}\n${privateKey}\n`);
  return { PUSH_PUBLIC_KEY: publicKey, PUSH_PRIVATE_KEY: privateKey };
}
