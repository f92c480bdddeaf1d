import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MembersTexts } from '@/components/library/members-parts';
import { TextList } from '@/components/library/text-list';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { unavailable } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { publicTexts } from '@/lib/site/library/published';
import { pageMetadata } from '@/lib/site/seo/metadata';

const ABOUT = 'The texts that we read and cite, passage by passage.';

export const generateMetadata = (): Promise<Metadata> =>
  pageMetadata({
    title: 'Library',
    description: ABOUT,
    path: routes.library,
  });

export default async function LibraryPage(): Promise<ReactNode> {
  const texts = await optionalPart(publicTexts);
  return (
    <Page width="text">
      <PageHeading title="Library" lead={ABOUT} />
      <MembersTexts>
        {texts ? (
          <TextList texts={texts} />
        ) : (
          <Notice>{unavailable().message}</Notice>
        )}
      </MembersTexts>
    </Page>
  );
}
