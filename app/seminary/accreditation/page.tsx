import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SeminaryPage } from '@/components/content/seminary-page';
import Prose from '@/content/pages/accreditation.mdx';
import { pageAt } from '@/lib/platform/content/pages';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt('/seminary/accreditation');

export const metadata: Metadata = pageMetadata(page);

export default function AccreditationPage(): ReactNode {
  return (
    <SeminaryPage page={page}>
      <Prose />
    </SeminaryPage>
  );
}
