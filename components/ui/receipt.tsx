import { type ReactNode, useEffect, useRef } from 'react';
import { News } from './news';

/** Says that a form was received, and takes the focus from its emptied fields. */
export function Receipt({ children }: { children: ReactNode }): ReactNode {
  const receipt = useRef<HTMLDivElement>(null);
  useEffect(() => receipt.current?.focus(), []);
  return (
    <div ref={receipt} tabIndex={-1}>
      <News tone="success">{children}</News>
    </div>
  );
}
