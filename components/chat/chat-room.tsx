'use client';

import { ChevronLeft } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { Link } from '@/components/ui/link';
import { MAIN_ROOM } from '@/lib/features/chat/paths';
import {
  type Connection,
  ReadOnlyContext,
  RoomContext,
  useConnection,
  useDraftUpload,
  useNewRoom,
  useRoom,
} from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import { useVisibleHeight } from '@/lib/platform/browser/use-visible-height';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { Composer, MESSAGE_BOX_ID } from './composer';
import { FailedChange } from './failures';
import { MessageList } from './message-list';
import { Pins } from './pins';

const LinkedMessage = lazyPart(() => import('./linked-message'));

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

function Closed({ children }: { children: ReactNode }): ReactNode {
  const { text } = useStore(useRoom().draft.state).current;
  return (
    <div
      role="status"
      className="border-t border-line bg-surface p-3 text-base sm:px-5"
    >
      {children}
      {text.trim() && (
        <p className="mt-2 line-clamp-4 typed text-muted select-all">
          Not sent: {text}
        </p>
      )}
    </div>
  );
}

interface ChatRoomProps {
  /** Without one it is the main room. Another room needs another `key`. */
  id?: string;
  title: ReactNode;
  /** Why nothing can be written here. It stands in place of the message box. */
  closed?: ReactNode;
  /** Stands between the heading and the messages. */
  children?: ReactNode;
}

export function ChatRoom({
  id = MAIN_ROOM,
  title,
  closed,
  children,
}: ChatRoomProps): ReactNode {
  const room = useNewRoom(useMember().uid, id);
  const upload = useDraftUpload(room);
  const linked = useSearchParams().get('message');
  const visibleHeight = useVisibleHeight();

  function takeFile(
    event: { preventDefault: () => void },
    { files: [file] }: DataTransfer,
  ): void {
    if (!file || closed) return;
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
          <Link
            href={routes.rooms}
            aria-label="All rooms"
            title="All rooms"
            className="-my-1 -mr-3 -ml-3 flex size-11 shrink-0 items-center justify-center rounded-full text-muted hover:bg-tint sm:-my-2 sm:-mr-2"
          >
            <ChevronLeft />
          </Link>
          <h1
            lang={id ? undefined : 'el'}
            dir="auto"
            className="mr-auto min-w-0 truncate text-xl sm:text-2xl"
          >
            {title}
          </h1>
          <Pins />
          <ConnectionState />
        </div>
        {children}
        {linked && <LinkedMessage key={linked} id={linked} />}
        <a
          hidden={Boolean(closed)}
          href={`#${MESSAGE_BOX_ID}`}
          className="sr-only z-10 card focus:not-sr-only focus:p-2"
        >
          Skip to the message box
        </a>
        <ReadOnlyContext value={Boolean(closed)}>
          <MessageList />
        </ReadOnlyContext>
        <FailedChange room={id} />
        {closed ? <Closed>{closed}</Closed> : <Composer upload={upload} />}
      </div>
    </RoomContext>
  );
}
