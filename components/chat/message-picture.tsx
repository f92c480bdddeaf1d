import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import type { Picture } from '@/lib/features/pictures/picture';
import { ChatPicture } from './chat-picture';

const TALLEST = 300;

export function MessagePicture({
  picture,
  sender,
}: {
  picture: Picture;
  sender: string;
}): ReactNode {
  const [open, setOpen] = useState(false);
  // The enlarged picture has an entry in the history, so that Back closes it and stays in the chat.
  useEffect(() => {
    if (!open) return;
    const onBack = (): void => setOpen(false);
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, [open]);
  function enlarge(): void {
    history.pushState(null, '');
    setOpen(true);
  }
  function close(): void {
    setOpen(false);
    history.back();
  }

  const { width, height } = picture;
  const title = `Picture from ${sender}`;
  const shownWidth =
    width && height && Math.min(width, (TALLEST * width) / height);
  return (
    <>
      <button
        type="button"
        className="my-1 block min-h-11 max-w-full min-w-11 rounded"
        onClick={enlarge}
      >
        <ChatPicture
          picture={picture}
          shownWidth={shownWidth}
          alt={title}
          width={width}
          height={height}
          loading="lazy"
          style={{ width: shownWidth, maxHeight: TALLEST }}
          className="rounded object-contain"
        />
      </button>
      {open && (
        <Dialog title={title} width="wide" onClose={close}>
          <ChatPicture
            picture={picture}
            alt={`${title}, full size`}
            width={width}
            height={height}
            className="mx-auto"
          />
        </Dialog>
      )}
    </>
  );
}
