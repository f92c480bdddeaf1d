import type { ComponentProps, ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { followed } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';

/** A link to a page follows it when its address changes. */
export async function ProseLink({
  href,
  ...props
}: ComponentProps<'a'>): Promise<ReactNode> {
  if (!href?.startsWith('/')) return <a href={href} {...props} />;
  const { pages } = await readContent();
  return <Link href={followed(pages, href)} {...props} />;
}
