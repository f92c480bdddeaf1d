import { generateVAPIDKeys } from 'web-push';
import { readArguments } from '../operator/arguments';

/** Prints a new pair of keys for push notices, and changes nothing. */
export async function run(args: string[]): Promise<void> {
  readArguments(args, { usage: 'npm run push-keys' });
  const { publicKey, privateKey } = generateVAPIDKeys();
  console.log(
    [
      '# Add these to the site’s settings, and keep the second secret.',
      '# If you ever change them, members must turn push on again.',
      `PUSH_PUBLIC_KEY=${publicKey}`,
      `PUSH_PRIVATE_KEY=${privateKey}`,
    ].join('\n'),
  );
}
