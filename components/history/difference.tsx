import { type ReactNode, useMemo } from 'react';
import { type Meanings, Passages } from '@/components/ui/passages';
import { abridged, passagesBetween } from '@/lib/shared/text/passages';

export function Difference({
  from,
  to,
  ...meanings
}: Meanings & { from: string; to: string }): ReactNode {
  const passages = useMemo(
    () => passagesBetween(from, to).map(abridged),
    [from, to],
  );
  if (from === to)
    return <p>The words are the same. At most, the formatting differs.</p>;
  return <Passages passages={passages} {...meanings} />;
}
