import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { mayEdit } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

/** It floats, so that it is at hand anywhere in a long page and moves nothing when it appears. */
export default function EditLink({ name }: { name: string }): ReactNode {
  const member = useMember();
  if (member.status !== 'active' || !mayEdit(member)) return null;
  if (name === 'give' && member.role !== 'admin') return null;
  return (
    <ButtonLink
      href={routes.editPage(name)}
      aria-label="Edit this page"
      className="fixed right-3 bottom-(--bottom-bar) z-10 mb-3 shadow-xl"
    >
      Edit
    </ButtonLink>
  );
}
