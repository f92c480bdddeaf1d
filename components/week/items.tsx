import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import type { Item } from '@/lib/site/week/schema';

export function Items({ items }: { items: Item[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className="divide-y divide-line card">
      {items.map(({ href, title, detail }, index) => (
        <li key={index}>
          <Link
            href={href}
            className="block rounded-lg px-4 py-3 wrap-anywhere hover:bg-tint sm:px-5"
          >
            <span dir="auto" className="block link">
              {title}
            </span>
            {detail && (
              <span dir="auto" className="line-clamp-3 text-base text-muted">
                {detail}
              </span>
            )}
          </Link>
        </li>
      ))}
    </ul>
  );
}
