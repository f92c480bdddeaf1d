import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { PagedItems } from '@/components/ui/paged-items';
import type { MemberRow } from '@/lib/features/members/schema';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';

interface MemberDialogProps {
  author: string;
  onChoose: (member: MemberRow) => void;
  onClose: () => void;
}

export function MemberDialog({
  author,
  onChoose,
  onClose,
}: MemberDialogProps): ReactNode {
  const [search, setSearch] = useState('');
  const list = usePagedApi<MemberRow>('/api/admin/members', {
    q: useSettled(clip(search.trim(), LIMITS.search)),
  });
  const items = list.items?.filter(({ status }) => status === 'active');
  return (
    <Dialog title={`Who is to have the posts of ${author}?`} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <Field
          label="Search by name or email"
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <PagedItems
          list={{ ...list, items }}
          empty="No member in good standing has that name or address."
        >
          {(members) => (
            <ul className="divide-y divide-line">
              {members.map((member) => (
                <li key={member.uid}>
                  <button
                    type="button"
                    className="block w-full rounded px-2 py-2 text-left wrap-anywhere hover:bg-tint"
                    onClick={() => {
                      onClose();
                      onChoose(member);
                    }}
                  >
                    <bdi className="link">{member.displayName}</bdi>
                    <span className="block text-base text-muted">
                      {member.email}
                    </span>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </PagedItems>
      </div>
    </Dialog>
  );
}
