import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { FOLLOW_PROBLEMS, problemOf } from '@/lib/features/followers/schema';
import { routes } from '@/lib/shared/routes';

export interface LinkProps {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

interface LinkPageProps {
  title: string;
  problem?: unknown;
  /** A button that needs no JavaScript. */
  act?: { label: string; at: string; look?: 'secondary' };
  children: ReactNode;
}

/** Where a link in an email leads. Opening it changes nothing, since mail scanners open every link. */
export function LinkPage({
  title,
  problem,
  act,
  children,
}: LinkPageProps): ReactNode {
  const failure = problemOf(problem);
  return (
    <Page width="text">
      <PageHeading title={title} />
      <div className="flex flex-col gap-5 wrap-anywhere">
        {failure && <Notice tone="error">{failure}</Notice>}
        <p>{children}</p>
        {act && (
          <form method="post" action={act.at}>
            <button className={buttonClass(act.look)}>{act.label}</button>
          </form>
        )}
      </div>
    </Page>
  );
}

export function BrokenLink(): ReactNode {
  return (
    <LinkPage title="This link does not work">
      {FOLLOW_PROBLEMS['not-found']} If that does not help, please{' '}
      <Link href={routes.contact} className="link">
        write to us
      </Link>
      .
    </LinkPage>
  );
}
