import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Chapter } from '@/components/content/chapter';
import { Page } from '@/components/ui/page';
import Prose from '@/content/pages/privacy.mdx';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt('/privacy');

export const metadata: Metadata = pageMetadata(page);

export default function PrivacyPage(): ReactNode {
  return (
    <Page width="text">
      <Chapter page={page}>
        <Prose />
      </Chapter>
    </Page>
  );
}
