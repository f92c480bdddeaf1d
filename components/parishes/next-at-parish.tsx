import type { ReactNode } from 'react';
import { comingEvents } from '@/lib/site/home/news';

/** Its next service, or else its next event of any kind. */
export async function NextAtParish({ id }: { id: string }): Promise<ReactNode> {
  const own = (await comingEvents())?.filter(({ parish }) => parish === id);
  const next = own?.find(({ service }) => service) ?? own?.[0];
  if (!next) return null;
  return (
    <p className="text-base">
      <bdi>{next.title}</bdi>:{' '}
      <time dateTime={next.shown.start}>{next.shown.label}</time>
    </p>
  );
}
