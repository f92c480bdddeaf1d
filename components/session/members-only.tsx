'use client';

import { type ReactNode, useEffect } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { Loading } from '@/components/ui/states';
import {
  hasRole,
  type Role,
  type Standing,
  standingOf,
} from '@/lib/platform/identity/schema';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { loadSession } from '@/lib/site/session/load';
import { LoginButton } from './login-button';
import { LoginFailure } from './login-failure';

interface GateProps {
  /** What logging in gives, as the end of "Log in to ...". */
  invitation: string;
  /** `anyone` also admits someone who is waiting or suspended. */
  admits?: Role | 'anyone';
  children: ReactNode;
}

const AUDIENCES: Record<Role | 'anyone', string> = {
  anyone: 'members',
  member: 'members',
  editor: 'editors and administrators',
  faculty: 'the faculty',
  admin: 'administrators',
};

const STANDINGS: Record<Exclude<Standing, 'active'>, string> = {
  pending:
    'Thank you for joining us. An administrator welcomes each new member personally, and this page will open as soon as that is done. Meanwhile, all of our public pages are yours to read.',
  'turned away':
    'We were not able to accept your request to join. All of our public pages are yours to read, and you are welcome to write to us.',
  suspended:
    'Your membership is suspended. If you think that this is a mistake, please write to us.',
  leaving:
    'Your account is part-way deleted. You can finish that on your account page.',
};

function Refusal({
  invitation,
  admits,
}: Omit<GateProps, 'children'>): ReactNode {
  const session = useSession();
  if (session.state === 'checking') return <Loading />;
  if (session.state !== 'signed-in') {
    return (
      <div className="flex flex-col items-center gap-5 card px-6 py-10 text-center">
        <LoginFailure />
        <p>This page is for members. Log in to {invitation}.</p>
        <LoginButton />
      </div>
    );
  }

  const status = standingOf(session.member);
  if (status === 'active')
    return (
      <Notice
        action={
          <ButtonLink look="secondary" href={routes.directory}>
            Go to the community
          </ButtonLink>
        }
      >
        This page is for {AUDIENCES[admits ?? 'member']}.
      </Notice>
    );
  const [href, label] =
    status === 'leaving'
      ? [routes.account, 'Your account']
      : [routes.contact, 'Write to us'];
  return (
    <Notice
      action={
        <ButtonLink look="secondary" href={href}>
          {label}
        </ButtonLink>
      }
    >
      {STANDINGS[status]}
    </Notice>
  );
}

/**
 * Draws its children for a member, and invites anyone else. The server and the rules do the guarding.
 * With a `title` it stands for a whole screen; without, for part of one. `otherwise` follows the invitation.
 */
export function MembersOnly({
  title,
  invitation,
  admits = 'member',
  otherwise,
  children,
}: GateProps & { title?: string; otherwise?: ReactNode }): ReactNode {
  const session = useSession();
  useEffect(loadSession, []);

  const member = session.state === 'signed-in' && session.member;
  const admitted =
    member &&
    (admits === 'anyone' ||
      (member.status === 'active' && hasRole(member, admits)));
  const refused = Boolean(title && member && !admitted);
  // Someone who loses the right midway may be far down a long screen.
  useEffect(() => {
    if (refused) scrollTo(0, 0);
  }, [refused]);

  if (admitted) {
    return (
      <MemberContext key={member.uid} value={member}>
        {children}
      </MemberContext>
    );
  }

  const refusal = (
    <>
      <noscript>
        <Notice>
          The members’ pages need JavaScript. Please switch it on.
        </Notice>
      </noscript>
      <Refusal invitation={invitation} admits={admits} />
      {otherwise}
    </>
  );
  if (!title) return refusal;
  return (
    <Page width="list">
      <PageHeading title={title} />
      {refusal}
    </Page>
  );
}
