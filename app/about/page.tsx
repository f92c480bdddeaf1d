import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Chapter } from '@/components/content/chapter';
import { Page } from '@/components/ui/page';
import Prose from '@/content/pages/about.mdx';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt('/about');

export const metadata: Metadata = pageMetadata(page);

export default function AboutPage(): ReactNode {
  return (
    <Page>
      <Chapter page={page}>
        <Prose />
      </Chapter>
    </Page>
  );
}
