import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { BROKEN_LINK, stopAddress } from '@/lib/platform/notices/stopping';
import { routes } from '@/lib/shared/routes';
import { stoppable } from '@/lib/site/notices/choosing';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Stop emails';

export const metadata = privateMetadata(TITLE);

export default async function StopPage({
  searchParams,
}: {
  searchParams: Promise<{ token?: string | string[] }>;
}): Promise<ReactNode> {
  const token = String((await searchParams).token ?? '');
  const found = await stoppable(token);
  const list = (
    <ul className="list-disc ps-6">
      {found?.labels.map((label) => (
        <li key={label}>{label}</li>
      ))}
    </ul>
  );
  return (
    <Page width="text">
      <PageHeading title={TITLE} />
      <div className="flex flex-col gap-5">
        {!found && <Notice tone="error">{BROKEN_LINK}</Notice>}
        {found?.stopped && (
          <Notice tone="success">
            We will not send you these again.{list}
          </Notice>
        )}
        {found && !found.stopped && (
          <form method="post" action={`${stopAddress(token)}&back=yes`}>
            <p>Would you like us to stop sending you these?</p>
            {list}
            <button className={buttonClass('primary', 'mt-5')}>
              Stop these emails
            </button>
          </form>
        )}
        <p>
          You can{' '}
          <Link href={routes.noticeChoices} className="link">
            choose how you hear from us
          </Link>{' '}
          at any time.
        </p>
      </div>
    </Page>
  );
}
