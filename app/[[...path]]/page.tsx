import type { Metadata } from 'next';
import { notFound, permanentRedirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { InformationPage } from '@/components/content/information-page';
import { movedTo } from '@/lib/features/wordpress/server/addresses';
import { SHIPPED } from '@/lib/platform/content/content';
import { hasProse, type InfoPage } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { startReadsFor } from '@/lib/site/home/news';
import { pageMetadata } from '@/lib/site/seo/metadata';

interface Props {
  params: Promise<{ path?: string[] }>;
}

export const generateStaticParams = (): { path: string[] }[] =>
  SHIPPED.pages
    .filter(hasProse)
    .map(({ path }) => ({ path: path.split('/').filter(Boolean) }));

/** Any address that no other route has. It may be a page's old one, or one from the site that came before. */
async function pageIn({ params }: Props): Promise<InfoPage> {
  const asked = `/${(await params).path?.join('/') ?? ''}`;
  // As next.config.mjs rewrites `/folder?p=123`.
  const [, old = asked, address = asked] =
    /^(\/moved\/\d+)(\/[^/]+)$/.exec(asked) ?? [];
  startReadsFor(address);
  const pages = (await readContent()).pages.filter(hasProse);
  const page = pages.find(({ path }) => path === address);
  if (page) return page;
  const moved = pages.find(({ formerPaths }) => formerPaths.includes(address));
  permanentRedirect(moved?.path ?? (await movedTo(old.slice(1))) ?? notFound());
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const page = await pageIn(props);
  const { name } = (await readContent()).community;
  return pageMetadata(
    page.path === routes.home ? { ...page, title: name } : page,
  );
}

export default async function Page(props: Props): Promise<ReactNode> {
  return <InformationPage page={await pageIn(props)} />;
}
