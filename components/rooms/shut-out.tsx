import type { ReactNode } from 'react';
import { Unsent } from '@/components/chat/unsent';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';

/** The same for a room that does not exist. */
export function ShutOut({ room }: { room: string }): ReactNode {
  return (
    <Page width="list">
      <PageHeading title="This room is not open to you" />
      <div className="flex flex-col gap-5">
        <Notice
          action={<ButtonLink href={routes.rooms}>Your rooms</ButtonLink>}
        >
          It may be private to other people, or its address may be wrong.
        </Notice>
        <Unsent room={room} />
      </div>
    </Page>
  );
}
