import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SeminaryPage } from '@/components/content/seminary-page';
import Prose from '@/content/pages/foundations.mdx';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt('/seminary/foundations');

export const metadata: Metadata = pageMetadata(page);

export default function FoundationsPage(): ReactNode {
  return (
    <SeminaryPage page={page}>
      <Prose />
    </SeminaryPage>
  );
}
