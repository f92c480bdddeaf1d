import type { ComponentProps, ReactNode } from 'react';

/** Folds away what is seldom needed. `of` says what that is. */
export function More({
  of,
  children,
  ...details
}: ComponentProps<'details'> & { of: string }): ReactNode {
  return (
    <details {...details}>
      <summary className="py-2.5">
        <span className="font-semibold">More</span>
        <span className="text-base text-muted">: {of}</span>
      </summary>
      <div className="flex flex-col gap-5 pt-2 pb-4">{children}</div>
    </details>
  );
}
