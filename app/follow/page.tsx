import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LinkPage, type LinkProps } from '@/components/followers/link-page';
import { buttonClass } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { FOLLOW_API } from '@/lib/features/followers/links';
import {
  CONFIRM_DAYS,
  FOLLOW_PROBLEMS,
  followSchema,
  problemOf,
} from '@/lib/features/followers/schema';
import { settings } from '@/lib/platform/config/server';
import { routes } from '@/lib/shared/routes';
import { pageMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Follow by email';
const LEAD =
  'Hear of our feasts, services and news. You need no account, and can stop at any time.';

export const generateMetadata = (): Promise<Metadata> =>
  pageMetadata({
    title: TITLE,
    description: LEAD,
    path: routes.follow,
  });

export default async function FollowPage({
  searchParams,
}: LinkProps): Promise<ReactNode> {
  const { asked, problem, email = '' } = await searchParams;
  if (!settings().mail)
    return (
      <LinkPage title={TITLE}>
        {FOLLOW_PROBLEMS.conflict} You can{' '}
        <Link href={routes.blogs} className="link">
          read our posts
        </Link>{' '}
        here.
      </LinkPage>
    );
  if (asked)
    return (
      <LinkPage title="Look in your email">
        Open our message and press Confirm. Nothing else is sent until you do.
        An address gets that message only once in {CONFIRM_DAYS} days, so if you
        cannot find it, look for an earlier one and in your spam folder, or{' '}
        <Link href={routes.follow} className="link">
          try another address
        </Link>
        .
      </LinkPage>
    );
  const fault =
    problem === 'invalid'
      ? followSchema.safeParse({ email }).error?.issues[0]?.message
      : undefined;
  return (
    <Page width="text">
      <PageHeading title={TITLE} lead={LEAD} />
      <form method="post" action={FOLLOW_API} className="flex flex-col gap-5">
        {problem && <Notice tone="error">{fault ?? problemOf(problem)}</Notice>}
        <Field
          label="Your email address"
          type="email"
          name="email"
          autoComplete="email"
          required
          defaultValue={String(email)}
          error={fault}
        />
        <button className={buttonClass('primary', 'self-start')}>Follow</button>
        <p className="text-base text-muted">
          We use your address for this alone, and our emails do not track you.
        </p>
      </form>
    </Page>
  );
}
