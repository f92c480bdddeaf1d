import type { ReactNode } from 'react';
import { sourceSet } from '@/lib/features/pictures/picture';
import type { Community } from '@/lib/platform/content/community';

/** The church's logo, to stand beside its name. It lies on white, since it may be dark ink on nothing. */
export function Logo({ logo }: Pick<Community, 'logo'>): ReactNode {
  if (!logo) return null;
  return (
    <img
      src={logo.url}
      srcSet={sourceSet(logo)}
      sizes="40px"
      alt=""
      width={40}
      height={40}
      className="size-10 shrink-0 rounded-md bg-white object-contain"
    />
  );
}
