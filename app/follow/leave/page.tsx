import type { ReactNode } from 'react';
import {
  BrokenLink,
  LinkPage,
  type LinkProps,
} from '@/components/followers/link-page';
import { Link } from '@/components/ui/link';
import { stateOfLink } from '@/lib/features/followers/joining';
import { actionAt } from '@/lib/features/followers/links';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Your emails');

export default async function LeavePage({
  searchParams,
}: LinkProps): Promise<ReactNode> {
  const { token = '', problem } = await searchParams;
  const state = await stateOfLink('leave', String(token));
  if (!state) return <BrokenLink />;
  const address = <strong>{state.email}</strong>;
  return state.emailed ? (
    <LinkPage
      title="You are subscribed"
      problem={problem}
      act={{ label: 'Unsubscribe', at: actionAt('leave', String(token)) }}
    >
      Our announcements come to {address}. Press Unsubscribe to stop them.
    </LinkPage>
  ) : (
    <LinkPage
      title="You are unsubscribed"
      problem={problem}
      act={{
        label: 'Subscribe again',
        at: actionAt('return', String(token)),
        look: 'secondary',
      }}
    >
      No more announcements will be emailed to {address}. If that was a mistake,
      you can undo it. Members stop the weekly letter and other emails under{' '}
      <Link href={routes.noticeChoices} className="link">
        their choices
      </Link>
      .
    </LinkPage>
  );
}
