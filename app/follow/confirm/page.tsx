import type { ReactNode } from 'react';
import {
  BrokenLink,
  LinkPage,
  type LinkProps,
} from '@/components/followers/link-page';
import { Link } from '@/components/ui/link';
import { stateOfLink } from '@/lib/features/followers/joining';
import { actionAt } from '@/lib/features/followers/links';
import { CONFIRM_DAYS } from '@/lib/features/followers/schema';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Confirm your address');

export default async function ConfirmPage({
  searchParams,
}: LinkProps): Promise<ReactNode> {
  const { token = '', problem } = await searchParams;
  const state = await stateOfLink('confirm', String(token));
  if (!state) return <BrokenLink />;
  const address = <strong>{state.email}</strong>;
  if (state.follows && state.emailed)
    return (
      <LinkPage title="You are following us">
        Thank you. Our announcements will come to {address}. Each has a link to
        stop them.
      </LinkPage>
    );
  if (!state.asked)
    return (
      <LinkPage title="This link has lapsed">
        It lasted {CONFIRM_DAYS} days. You are welcome to{' '}
        <Link href={routes.follow} className="link">
          ask again
        </Link>
        .
      </LinkPage>
    );
  return (
    <LinkPage
      title="One more step"
      problem={problem}
      act={{ label: 'Confirm', at: actionAt('confirm', String(token)) }}
    >
      Press Confirm, and our announcements will come to {address}.
    </LinkPage>
  );
}
