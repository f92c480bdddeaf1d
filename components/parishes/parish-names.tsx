import type { ReactNode } from 'react';
import { Sample } from '@/components/content/sample';
import { Link } from '@/components/ui/link';
import type { Parish } from '@/lib/platform/content/parishes';
import { routes } from '@/lib/shared/routes';

/** The parishes in the manner of the seminary's lists. */
export function ParishNames({ parishes }: { parishes: Parish[] }): ReactNode {
  if (parishes.length === 0) return null;
  const allSamples = parishes.every(({ sample }) => sample);
  return (
    <div className="entries" id="parishes">
      <Sample when={allSamples} of="list, to be confirmed" />
      <ul>
        {parishes.map(({ id, name, place, sample }) => (
          <li key={id} className="relative wrap-anywhere">
            <strong>
              <Link
                href={routes.parish(id)}
                className="link after:absolute after:inset-0"
              >
                {name}
              </Link>
            </strong>
            <Sample when={sample && !allSamples} of="parish" />
            {place && <p>{place}</p>}
          </li>
        ))}
      </ul>
    </div>
  );
}
