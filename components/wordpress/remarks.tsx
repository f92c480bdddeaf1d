import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { Plan, Skipped } from '@/lib/features/wordpress/plan';
import { remarksOn } from '@/lib/features/wordpress/summary';

const SHOWN = 50;

interface FoldedProps {
  title: string;
  lines: { name: string; says: string }[];
  open?: boolean;
}

function Folded({ title, lines, open }: FoldedProps): ReactNode {
  const [shown, setShown] = useState(SHOWN);
  if (lines.length === 0) return null;
  return (
    <details open={open} className="card px-4">
      <summary className="cursor-pointer py-2.5 font-semibold">
        {title} ({lines.length.toLocaleString('en-US')})
      </summary>
      <ul className="divide-y divide-line text-base wrap-anywhere">
        {lines.slice(0, shown).map(({ name, says }, at) => (
          <li key={at} className="py-2">
            <p dir="auto" className="first-letter:uppercase">
              {name}
            </p>
            <p className="text-muted first-letter:uppercase">{says}</p>
          </li>
        ))}
      </ul>
      {lines.length > shown && (
        <Button
          look="secondary"
          className="mb-4"
          onClick={() => setShown(shown * 4)}
        >
          Show more
        </Button>
      )}
    </details>
  );
}

export function SkippedList({
  skipped,
  open,
}: {
  skipped: Skipped[];
  open?: boolean;
}): ReactNode {
  const lines = skipped.map(({ what, reason }) => ({
    name: what,
    says: `${reason}.`,
  }));
  return <Folded title="Skipped" lines={lines} open={open} />;
}

export function Remarks({ plan }: { plan: Plan }): ReactNode {
  const lines = remarksOn(plan).map(({ title, says }) => ({
    name: title,
    says,
  }));
  return <Folded title="Notes on posts" lines={lines} />;
}
