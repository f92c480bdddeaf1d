'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import type { AppError } from '@/lib/shared/errors';
import { Notice } from './notice';

/** Says why an action failed, and takes the focus so that nobody misses it. */
export function ErrorSummary({
  error,
}: {
  error?: Pick<AppError, 'message'>;
}): ReactNode {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => summary.current?.focus(), [error]);
  if (!error) return null;
  return (
    <div ref={summary} tabIndex={-1} className="scroll-my-20">
      <Notice tone="error">{error.message}</Notice>
    </div>
  );
}

interface FormProps {
  error?: AppError;
  onSubmit: () => void;
  children: ReactNode;
}

export function Form({ error, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      noValidate
      className="flex flex-col gap-5"
      // A dialog's form may sit inside another. Browsers stop its event there, before it can bubble up to React.
      onSubmitCapture={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      <ErrorSummary error={error} />
      {children}
    </form>
  );
}

export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap gap-3 empty:hidden print:hidden">
      {children}
    </div>
  );
}
