import type { ReactNode } from 'react';
import { Sample } from '@/components/content/sample';
import { Link } from '@/components/ui/link';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { NextAtParish } from './next-at-parish';

export async function ParishCards(): Promise<ReactNode> {
  const { parishes } = await readContent();
  if (parishes.length === 0) return null;
  return (
    <div className="tiles">
      <ul>
        {parishes.map(({ id, name, place, sample }) => (
          <li key={id}>
            <h2 dir="auto">
              <Link href={routes.parish(id)}>{name}</Link>
            </h2>
            <p className="text-muted">
              {place}
              <Sample when={sample} of="parish" />
            </p>
            <NextAtParish id={id} />
          </li>
        ))}
      </ul>
    </div>
  );
}
