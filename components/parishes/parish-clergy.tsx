import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { Link } from '@/components/ui/link';
import type { Standing } from '@/lib/features/clergy/standing';
import type { ParishCleric } from '@/lib/features/parishes/clergy';
import { routes } from '@/lib/shared/routes';

export function ParishClergy({
  clergy,
  standings,
}: {
  clergy: ParishCleric[];
  standings: Record<Standing, string>;
}): ReactNode {
  return (
    <ul className="flex flex-col gap-5">
      {clergy.map(({ name, order, standing, photo, handle }, index) => (
        <li
          key={index}
          className="relative flex items-center gap-4 wrap-anywhere"
        >
          <Avatar name={name} photo={photo} size={photo ? 'large' : 'medium'} />
          <div className="min-w-0 leading-normal">
            <p dir="auto" className="text-xl">
              {handle ? (
                <Link
                  href={routes.profile(handle)}
                  className="link after:absolute after:inset-0"
                >
                  {name}
                </Link>
              ) : (
                name
              )}
            </p>
            <p className="text-base text-muted">
              {order}
              {standing !== 'good' && ` · ${standings[standing]}`}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
