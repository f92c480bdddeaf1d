import type { ReactNode } from 'react';
import type { InfoPage } from '@/lib/platform/content/pages';

/** A page's words. Its file was compiled with the site. */
export async function PageProse({
  page,
}: {
  page: InfoPage;
}): Promise<ReactNode> {
  if (!page.file) return null;
  const { default: Compiled } = await import(`@/content/pages/${page.file}`);
  return <Compiled />;
}
