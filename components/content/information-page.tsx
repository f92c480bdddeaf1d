import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';
import { StructuredData } from '@/components/ui/structured-data';
import type { InfoPage } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { organization } from '@/lib/site/seo/structured-data';
import { Chapter } from './chapter';
import { PageProse } from './page-prose';
import { SeminaryPage } from './seminary-page';

/** A page's words in the frame that its address calls for. */
export async function InformationPage({
  page,
}: {
  page: InfoPage;
}): Promise<ReactNode> {
  const prose = <PageProse page={page} />;
  if (page.path === routes.home)
    return (
      <Page>
        <StructuredData data={organization((await readContent()).community)} />
        <div className="prose">{prose}</div>
      </Page>
    );
  if (`${page.path}/`.startsWith(`${routes.seminary}/`))
    return <SeminaryPage page={page}>{prose}</SeminaryPage>;
  return (
    // The nine cards stand three abreast.
    <Page width={page.name === 'about' ? undefined : 'text'}>
      <Chapter page={page}>{prose}</Chapter>
    </Page>
  );
}
