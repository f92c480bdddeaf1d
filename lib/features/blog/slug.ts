import { clip } from '@/lib/shared/text/fold';

/** The address that a title gets on its nth try. Latin loses its accents; other scripts need theirs. */
export function slugFor(title: string, attempt: number): string {
  const words = title
    .toWellFormed()
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const base = clip(words?.join('-') ?? 'post', 80).replace(/-$/, '');
  return attempt === 1 ? base : `${base}-${attempt}`;
}

/** The stored form of a slug from an address, or null if no post could have it. */
export function slugKey(typed: string): string | null {
  const slug = typed.toLowerCase().normalize('NFC');
  return /^[\p{L}\p{N}\p{M}-]{1,100}$/u.test(slug) ? slug : null;
}

/** A title, with its number if an earlier post had taken its address. */
export function numberedTitle(title: string, slug: string): string {
  const attempt = Number(slug.slice(slugFor(title, 1).length + 1));
  return attempt > 1 && slug === slugFor(title, attempt)
    ? `${title} (${attempt})`
    : title;
}
