import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/field';
import { useReach } from '@/lib/features/announcements/client';
import { reachWords } from '@/lib/features/announcements/wording';
import { mayEdit } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';

/** For a post that is not published yet. Someone who has lost the right can still untick it. */
export function EmailIt({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactNode {
  const may = mayEdit(useMember());
  const reach = useReach(may && checked).data;
  if (!may && !checked) return null;
  return (
    <Checkbox
      label="And email it"
      hint={`To members and followers, when it is published, and only once. ${reach ? reachWords(reach, 'everyone') : ''}`}
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
