import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SeminaryPage } from '@/components/content/seminary-page';
import Prose from '@/content/pages/ministry.mdx';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt('/seminary/ministry');

export const metadata: Metadata = pageMetadata(page);

export default function MinistryPage(): ReactNode {
  return (
    <SeminaryPage page={page}>
      <Prose />
    </SeminaryPage>
  );
}
