import type { ReactNode } from 'react';
import { FactFiles } from '@/components/facts/fact-files';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Facts';

export const metadata = privateMetadata(TITLE, routes.facts);

export default function FactsPage(): ReactNode {
  return (
    <>
      <PageHeading
        title={TITLE}
        lead="Each is stated once here, and shows wherever the site needs it."
      />
      <FactFiles />
    </>
  );
}
