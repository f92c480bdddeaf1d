import type { ReactNode } from 'react';

export function Progress({
  done,
  total,
  children,
}: {
  done: number;
  /** Zero until it is known. */
  total: number;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="block">
      {children}
      <progress
        value={total > 0 ? done / total : undefined}
        className="mt-2 block h-3 w-full overflow-hidden rounded-full bg-line [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
      />
    </label>
  );
}
