import type { ReactNode } from 'react';
import { bodyIn } from '@/lib/features/pages/reading';
import type { InfoPage } from '@/lib/platform/content/pages';
import { readFinder } from '@/lib/platform/library/shelf';
import { citationsIn } from '@/lib/shared/citations/find';
import { PageBody } from './page-body';

/** A page's words: those that were saved, or else its file, which was compiled with the site. */
export async function PageProse({
  page,
}: {
  page: InfoPage;
}): Promise<ReactNode> {
  if (page.body !== undefined) return <PageBody body={page.body} />;
  if (!page.file) return null;
  // The build knew nothing of the library.
  const [body, find] = await Promise.all([bodyIn(page), readFinder()]);
  if (citationsIn(body.replace(/[*_]/g, ''), find).length > 0)
    return <PageBody body={body} />;
  const { default: Compiled } = await import(`@/content/pages/${page.file}`);
  return <Compiled />;
}
