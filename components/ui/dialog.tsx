'use client';

import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button';

const WIDTHS = {
  narrow: 'max-h-[80dvh] max-w-[500px]',
  whole: 'h-[calc(100dvh-1rem)] max-h-none max-w-none',
  wide: 'max-h-[94dvh] max-w-4xl',
};

interface DialogProps {
  title: ReactNode;
  width?: keyof typeof WIDTHS;
  /** False where the dialog's own buttons already offer the way out. */
  closeButton?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({
  title,
  width = 'narrow',
  closeButton = true,
  onClose,
  children,
}: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // File pickers and inner dialogs raise this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={`m-auto w-[calc(100%-1rem)] scroll-pt-14 overscroll-contain card p-5 text-left text-lg font-normal text-ink shadow-2xl backdrop:bg-black/60 sm:p-7 ${WIDTHS[width]}`}
    >
      <div>
        {/* It alone stays in view, because a title can fill half of a phone. */}
        {closeButton && (
          <IconButton
            label="Close"
            className="sticky -top-3 z-10 float-right -mr-3 ml-2 border border-line bg-surface sm:-top-5 sm:-mr-5"
            onClick={onClose}
          >
            <X />
          </IconButton>
        )}
        <h2
          id={titleId}
          dir="auto"
          className={`mb-4 flow-root pt-1 text-2xl wrap-anywhere ${closeButton ? 'min-h-11' : ''}`}
        >
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}
