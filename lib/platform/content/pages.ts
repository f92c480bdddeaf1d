import { z } from 'zod';
import { pages as data } from '@/content/pages';
import { checkContent, distinctList, sitePath, text } from './check';

const page = z.strictObject({
  path: sitePath,
  file: z
    .string()
    .regex(/^[a-z-]+\.mdx$/, 'Name a file in content/pages/')
    .optional(),
  label: text.optional(),
  inMenu: z.boolean().default(true),
  title: text,
  description: text,
  updated: z.iso.date('Write the date as year-month-day, like 2027-03-01'),
});

export type StaticPage = z.output<typeof page>;

export interface NavigationEntry {
  label: string;
  href: string;
}

export const pages: StaticPage[] = checkContent(
  'content/pages.ts',
  distinctList(page, 'path'),
  data,
);

export function pageAt(path: string): StaticPage {
  const found = pages.find((each) => each.path === path);
  if (!found) throw new Error(`content/pages.ts has no page at "${path}"`);
  return found;
}

function toEntry({ label, path }: StaticPage): NavigationEntry[] {
  return label ? [{ label, href: path }] : [];
}

/** The side navigation of the seminary's pages. */
export const seminaryNavigation: NavigationEntry[] = pages.flatMap(toEntry);

/** The Seminary submenu of the bar. */
export const seminaryMenu: NavigationEntry[] = pages
  .filter((each) => each.inMenu)
  .flatMap(toEntry);
