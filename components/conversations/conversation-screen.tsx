import { type ReactNode, useEffect } from 'react';
import { ChatRoom } from '@/components/chat/chat-room';
import { ClergyMark } from '@/components/chat/clergy-mark';
import { Page } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import {
  type ConversationDetails,
  FORMER_MEMBER,
} from '@/lib/features/conversations/schema';
import { useReadsConversation } from '@/lib/features/conversations/use-reads-conversation';
import { useApi } from '@/lib/platform/http/use-api';
import { usePublicChange } from '@/lib/platform/records/use-public-change';
import { BlockButton } from './block-button';

function whyClosed(
  { with: other, blocking }: ConversationDetails,
  writable: boolean,
): string | undefined {
  if (!other) return 'This member has left, and their messages went with them.';
  if (!other.active) return 'This member cannot be reached at present.';
  if (writable) return undefined;
  return blocking
    ? 'You have blocked this member, so neither of you can write here.'
    : 'Nothing more can be written in this conversation.';
}

function Heading({
  details: { with: other, blocking, caution },
  refresh,
}: {
  details: ConversationDetails;
  refresh: () => unknown;
}): ReactNode {
  useReadsConversation();
  if (!other) return null;
  return (
    <div className="max-h-[35%] shrink-0 overflow-y-auto border-b border-line text-base leading-snug">
      <div className="flex flex-wrap items-center gap-x-3 px-3 py-1 sm:px-5">
        <p className="min-w-0 flex-1 text-muted">
          <ClergyMark uid={other.uid} /> Only you two can read this.
        </p>
        <BlockButton
          uid={other.uid}
          name={other.displayName}
          blocked={blocking}
          onDone={refresh}
        />
      </div>
      {caution && (
        <p
          role="note"
          className="border-l-4 border-gold bg-tint px-3 py-2 sm:px-4"
        >
          <strong>Be careful: this is a new member.</strong> Anyone can use a
          priest’s name and photo, but only our clergy have the Clergy mark. If
          they ask for money or gift cards, report the message with its flag.
        </p>
      )}
    </div>
  );
}

export default function ConversationScreen({
  id,
  writable,
}: {
  id: string;
  writable: boolean;
}): ReactNode {
  const { data, error, mutate } = useApi<ConversationDetails>(
    `/api/conversations/${id}`,
  );
  const refresh = (): Promise<unknown> => mutate();
  usePublicChange(refresh);
  // A block may have been made or lifted in another tab.
  useEffect(() => void mutate(), [writable, mutate]);

  // No message shows before it is known whether it needs the caution.
  if (!data)
    return error ? (
      <Page width="list">
        <Failed message={error.message} onRetry={refresh} />
      </Page>
    ) : (
      <Loading />
    );
  return (
    <ChatRoom
      id={id}
      title={data.with?.displayName ?? FORMER_MEMBER}
      closed={whyClosed(data, writable)}
    >
      <Heading details={data} refresh={refresh} />
    </ChatRoom>
  );
}
