import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { type Picture, sourceSet } from '@/lib/features/pictures/picture';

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

  const { url, width, height } = picture;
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
        <img
          src={url}
          srcSet={sourceSet(picture)}
          sizes={
            shownWidth ? `min(80vw, ${Math.ceil(shownWidth)}px)` : undefined
          }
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
          <img
            src={url}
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
