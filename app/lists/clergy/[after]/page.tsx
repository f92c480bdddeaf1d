import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ClericCard } from '@/components/clergy/cleric-card';
import { ContactLink } from '@/components/content/contact-link';
import { ButtonLink } from '@/components/ui/button';
import { Page, PageHeading } from '@/components/ui/page';
import { RecordList } from '@/components/ui/record-card';
import { Empty } from '@/components/ui/states';
import { register } from '@/lib/features/clergy/server';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { pageMetadata } from '@/lib/site/seo/metadata';

// /clergy is rewritten here, as /blogs is to /feed.
export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ after: string }>;
}

const addressAfter = (key: string): string =>
  `${routes.clergy}?after=${Buffer.from(key).toString('hex')}`;

async function keyIn({ params }: Props): Promise<string | undefined> {
  const { after } = await params;
  if (after === 'first') return undefined;
  return /^([\da-f]{2}){1,600}$/.test(after)
    ? Buffer.from(after, 'hex').toString()
    : notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const page = pageAt(await readContent(), routes.clergy);
  const key = await keyIn(props);
  if (!key) return pageMetadata(page);
  return pageMetadata({
    ...page,
    title: `${page.title}, continued`,
    path: addressAfter(key),
    image: routes.shareImage(page.path),
  });
}

export default async function ClergyPage(props: Props): Promise<ReactNode> {
  const content = await readContent();
  const page = pageAt(content, routes.clergy);
  const { note, ask, standings } = content.headings.register;
  const { items, next } = await register(await keyIn(props));
  return (
    <Page width="list">
      <PageHeading title={page.title} lead={page.description} />
      <RecordList>
        {items.length === 0 && <Empty>Nobody is listed yet.</Empty>}
        {items.map((cleric, index) => (
          <ClericCard key={index} cleric={cleric} standings={standings} />
        ))}
        {next && (
          <ButtonLink
            look="secondary"
            className="self-center"
            href={addressAfter(next)}
            rel="next"
          >
            More names
          </ButtonLink>
        )}
      </RecordList>
      <div className="prose mt-8">
        <p className="typed">
          {note} <ContactLink subject="Confirming orders">{ask}</ContactLink>
        </p>
      </div>
    </Page>
  );
}
