import type { ReactNode } from 'react';
import type { InfoPage } from '@/lib/platform/content/pages';
import { PageBody } from './page-body';

/** A page's words: those that were saved, or else its file, which was compiled with the site. */
export async function PageProse({
  page,
}: {
  page: InfoPage;
}): Promise<ReactNode> {
  if (page.body !== undefined) return <PageBody body={page.body} />;
  if (!page.file) return null;
  const { default: Compiled } = await import(`@/content/pages/${page.file}`);
  return <Compiled />;
}
