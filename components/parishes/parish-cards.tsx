import type { ReactNode } from 'react';
import { Sample } from '@/components/content/sample';
import { Link } from '@/components/ui/link';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { comingEvents } from '@/lib/site/home/news';

export async function ParishCards(): Promise<ReactNode> {
  const [{ parishes }, events] = await Promise.all([
    readContent(),
    comingEvents(),
  ]);
  if (parishes.length === 0) return null;
  return (
    <div className="tiles">
      <ul>
        {parishes.map(({ id, name, place, sample }) => {
          const own = events?.filter(({ parish }) => parish === id);
          const next = own?.find(({ service }) => service) ?? own?.[0];
          return (
            <li key={id}>
              <h2 dir="auto">
                <Link href={routes.parish(id)}>{name}</Link>
              </h2>
              <p className="text-muted">
                {place}
                <Sample when={sample} of="parish" />
              </p>
              {next && (
                <p className="text-base">
                  <bdi>{next.title}</bdi>:{' '}
                  <time dateTime={next.shown.start}>{next.shown.label}</time>
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
