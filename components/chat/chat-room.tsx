'use client';

import type { ReactNode } from 'react';
import {
  type Connection,
  RoomContext,
  useConnection,
  useDraftUpload,
  useNewRoom,
} from '@/lib/features/chat/use-room';
import { useVisibleHeight } from '@/lib/platform/browser/use-visible-height';
import { useMember } from '@/lib/platform/identity/use-session';
import { Composer, MESSAGE_BOX_ID } from './composer';
import { FailedChange } from './failures';
import { MessageList } from './message-list';

const CONNECTION_WORDS: Record<Connection, string> = {
  connecting: 'Connecting...',
  connected: 'Connected',
  offline: 'Offline. Your messages will wait.',
};

function ConnectionState(): ReactNode {
  const connection = useConnection();
  const colour =
    connection === 'connected' ? 'text-success' : 'font-semibold text-gold';
  return (
    <p
      role="status"
      className={`flex items-center gap-2 text-right text-sm leading-tight ${colour}`}
    >
      <span className="size-2.5 shrink-0 rounded-full bg-current" />
      {CONNECTION_WORDS[connection]}
    </p>
  );
}

/**
 * Word processors copy a picture of the text along with the text. A copied picture may bring
 * its name or address as text, but then any HTML has no words in it.
 */
const holdsText = (pasted: DataTransfer): boolean =>
  pasted.getData('text/plain').trim() !== '' &&
  (pasted.types.includes('text/rtf') ||
    pasted
      .getData('text/html')
      .replace(/<[^>]*>/g, '')
      .trim() !== '');

export function ChatRoom({ title }: { title: string }): ReactNode {
  const room = useNewRoom(useMember().uid);
  const upload = useDraftUpload(room.draft);
  const visibleHeight = useVisibleHeight();

  function takeFile(
    event: { preventDefault: () => void },
    { files: [file] }: DataTransfer,
  ): void {
    if (!file) return;
    event.preventDefault();
    upload.choose(file);
  }

  return (
    <RoomContext value={room}>
      <div
        data-fills-screen
        style={{
          height: `calc(${visibleHeight ? `${visibleHeight}px` : '100dvh'} - 4rem - 5px)`,
        }}
        className="relative mx-auto flex min-h-44 max-w-4xl flex-col border-line md:border-x"
        onDragOver={(event) =>
          event.dataTransfer.types.includes('Files') && event.preventDefault()
        }
        onDrop={(event) => takeFile(event, event.dataTransfer)}
        onPaste={(event) =>
          holdsText(event.clipboardData) || takeFile(event, event.clipboardData)
        }
      >
        <div className="flex items-center justify-between gap-3 border-b border-line px-3 py-1 sm:px-5 sm:py-2">
          <h1 lang="el" className="text-xl sm:text-2xl">
            {title}
          </h1>
          <ConnectionState />
        </div>
        <a
          href={`#${MESSAGE_BOX_ID}`}
          className="sr-only z-10 card focus:not-sr-only focus:p-2"
        >
          Skip to the message box
        </a>
        <MessageList />
        <FailedChange />
        <Composer upload={upload} />
      </div>
    </RoomContext>
  );
}
