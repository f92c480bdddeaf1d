import { z } from 'zod';
import { distinctList, sitePath, text } from './check';

const listing = z.strictObject({
  path: sitePath,
  file: z
    .string()
    .regex(/^[a-z0-9-]+\.mdx$/, 'Name a file in content/pages/')
    .optional(),
  label: text.optional(),
  inMenu: z.boolean().default(true),
  title: text,
  description: text,
  updated: z.iso.date('Write the date as year-month-day, like 2027-03-01'),
  /** Nobody can read it. */
  hidden: z.boolean().default(false),
  /** Each redirects to `path`. */
  formerPaths: z.array(sitePath).default([]),
});

/** `content/pages.ts`. */
export const pagesSchema = distinctList(listing, 'path');

/** A page as an edit stores it. Without a `body`, its words are still those of its file. */
export const editedPageSchema = listing.extend({ body: z.string().optional() });

export interface InfoPage extends z.output<typeof editedPageSchema> {
  /** What the API calls it. It outlasts a change of address. */
  name: string;
}

export interface NavigationEntry {
  label: string;
  href: string;
}

/** Its file's name, or else the last part of its address. */
export function nameOf({ file, path }: z.output<typeof listing>): string {
  return file?.replace('.mdx', '') ?? path.slice(path.lastIndexOf('/') + 1);
}

/** Otherwise the site fills the page itself, as it does the blog. */
export const hasProse = ({ file, body }: InfoPage): boolean =>
  file !== undefined || body !== undefined;

/** A link, at the present address of a page that has moved. Any other is unchanged. */
export function followed(
  pages: Pick<InfoPage, 'path' | 'formerPaths'>[],
  href: string,
): string {
  const [path = ''] = href.split(/[?#]/, 1);
  if (pages.some((page) => page.path === path)) return href;
  const moved = pages.find(({ formerPaths }) => formerPaths.includes(path));
  return moved ? moved.path + href.slice(path.length) : href;
}
