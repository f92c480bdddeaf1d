import { hostOf, webUrl } from '../../../lib/features/wordpress/address';
import type { Survey } from '../../../lib/features/wordpress/file/survey';
import {
  tooLarge,
  type Uploads,
} from '../../../lib/features/wordpress/uploads/uploads';
import { readBytes } from '../../../lib/platform/http/body';
import type { AppError } from '../../../lib/shared/errors';
import { LIMITS } from '../../../lib/shared/limits';

const DEADLINE_MS = 60_000;
const MOST_REDIRECTS = 5;

/** Fetches from the old site alone: a post may show a picture from anywhere, and a redirect may lead anywhere. */
export function fetchedFrom({ hosts, attachments }: Survey): Uploads {
  const uploaded = new Set([...attachments.values()].map(({ url }) => url));
  const isOldSite = (url: URL | null): url is URL =>
    url !== null && hosts.has(hostOf(url));

  async function get(url: URL, redirects = 0): Promise<Blob> {
    const response = await fetch(url, {
      redirect: 'manual',
      signal: AbortSignal.timeout(DEADLINE_MS),
    }).catch(() => {
      throw new Error(`${url.host} did not answer.`);
    });
    if (response.ok) {
      const bytes = await readBytes(response, LIMITS.fileBytes).catch(
        ({ code }: AppError) => {
          throw code === 'too-large'
            ? tooLarge()
            : new Error('It was cut off.');
        },
      );
      return new Blob([new Uint8Array(bytes)]);
    }
    await response.body?.cancel();
    const location = response.headers.get('location');
    if (!location || redirects === MOST_REDIRECTS)
      throw new Error(`${url.host} answered ${response.status}.`);
    const next = webUrl(location, url.href);
    if (!isOldSite(next)) throw new Error('It has moved to another site.');
    return get(next, redirects + 1);
  }

  return (address) => {
    const shown = webUrl(address);
    if (!isOldSite(shown)) return null;
    // A post often shows a small copy, named by its size or by a query.
    const plain = shown.origin + shown.pathname;
    const full = uploaded.has(plain)
      ? plain
      : plain.replace(/-\d+x\d+(?=\.\w+$)/, '');
    return full === shown.href
      ? () => get(shown)
      : () => get(new URL(full)).catch(() => get(shown));
  };
}
