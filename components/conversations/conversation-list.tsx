import type { ReactNode } from 'react';
import { ClergyMark } from '@/components/chat/clergy-mark';
import { RoomRow, RoomRows } from '@/components/rooms/room-row';
import { ButtonLink } from '@/components/ui/button';
import { PagedItems } from '@/components/ui/paged-items';
import { FORMER_MEMBER } from '@/lib/features/conversations/schema';
import { useConversations } from '@/lib/features/conversations/use-conversations';
import { routes } from '@/lib/shared/routes';

export function ConversationList(): ReactNode {
  const list = useConversations();
  return (
    <section className="mt-3 flex flex-col gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-2xl">Private conversations</h2>
        <ButtonLink look="secondary" href={routes.directory}>
          Write to someone
        </ButtonLink>
      </div>
      <PagedItems list={list} empty="You have none yet.">
        {(items) => (
          <RoomRows label="Private conversations">
            {items.map(({ id, with: other }) => (
              <RoomRow
                key={id}
                id={id}
                name={other?.displayName ?? FORMER_MEMBER}
                detail={other && <ClergyMark uid={other.uid} />}
              />
            ))}
          </RoomRows>
        )}
      </PagedItems>
    </section>
  );
}
