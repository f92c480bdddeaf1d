import 'server-only';
import type { Changes } from '@/lib/firebase/nodes';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import { banners } from './records';
import type { Announcement, Audience, Banner } from './schema';

/** All the pages that a server draws in this time share one read, and in an outage one wait. */
const COPY_MS = 10_000;
const WAIT_MS = 1_000;
const LONGEST_MS = 366 * 86_400_000;

// Next gives pages and route handlers separate copies of this module.
const shared = globalThis as {
  bannerCopy?: { at: number; banner: Promise<Banner | null> };
};

const standing = (banner: Banner | null): Banner | null =>
  banner && banner.until > Date.now() ? banner : null;

export const bannerFor = async (to: Audience): Promise<Banner | null> =>
  standing(await banners.read(to));

/** For every page. While the backend is down it gives the last one that it knew, if any. */
export async function publicBanner(): Promise<Banner | null> {
  let copy = shared.bannerCopy;
  if (!copy || performance.now() - copy.at > COPY_MS) {
    const last = copy?.banner ?? null;
    const banner = optionalPart(() =>
      withDeadline(Promise.all([banners.read('everyone')]), WAIT_MS),
    ).then((read) => (read ? read[0] : last));
    copy = shared.bannerCopy = { at: performance.now(), banner };
  }
  return standing(await copy.banner);
}

/** Call after a write that may have changed an announcement or a banner. */
export function showChange(): void {
  shared.bannerCopy = undefined;
  refreshPublicPages();
}

/** Puts up its banner, in place of any other for that audience. Null takes down its own alone. */
export async function bannerEntries(
  { id, to, title }: Pick<Announcement, 'id' | 'to' | 'title'>,
  until: number | null,
): Promise<Changes> {
  const path = `${banners.name}/${to}`;
  if (until === null)
    return (await banners.read(to))?.announcement === id
      ? { [path]: null }
      : {};
  if (until <= Date.now() || until > Date.now() + LONGEST_MS) {
    const bannerUntil = 'Choose a day within the next year for the banner.';
    throw new AppError('invalid', bannerUntil, { bannerUntil });
  }
  return { [path]: { announcement: id, title, until } };
}
