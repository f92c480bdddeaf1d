'use client';

import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { PagedItems } from '@/components/ui/paged-items';
import { useDirectory } from '@/lib/features/profiles/use-directory';
import { profileFormKey } from '@/lib/features/profiles/use-own-profile';
import { recallForm } from '@/lib/platform/browser/kept-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { BioInvitation } from './bio-invitation';
import type { RowMode } from './directory-details';
import { DirectoryRow } from './directory-row';

interface OpenRow {
  uid: string;
  mode: RowMode;
}

export function Directory(): ReactNode {
  const [search, setSearch] = useState('');
  const me = useMember();
  // After a reload or Back, an unsaved edit is where it was left.
  const [open, setOpen] = useState<OpenRow | null>(() =>
    recallForm(profileFormKey(me.uid))
      ? { uid: me.uid, mode: 'editing' }
      : null,
  );
  const list = useDirectory(search);
  return (
    <div className="flex flex-col gap-6">
      <BioInvitation
        onAccept={() => {
          setSearch('');
          setOpen({ uid: me.uid, mode: 'bio' });
        }}
      />
      <Field
        label="Search by name"
        type="search"
        value={search}
        onChange={(event) => {
          setSearch(event.target.value);
          // In any other mode, a row that comes back into the list would take the focus.
          setOpen(open && { ...open, mode: 'reading' });
        }}
      />
      <PagedItems list={list} empty="Nobody here has that name.">
        {(entries) => (
          <ul aria-label="Members" className="divide-y divide-line card">
            {entries.map((entry) => (
              <DirectoryRow
                key={entry.uid}
                entry={entry}
                mode={entry.uid === open?.uid ? open.mode : undefined}
                // A slow save must not close the row that has been opened since.
                setMode={(mode) =>
                  setOpen((now) =>
                    now?.uid === entry.uid ? { ...now, mode } : now,
                  )
                }
                onToggle={() =>
                  setOpen(
                    entry.uid === open?.uid
                      ? null
                      : { uid: entry.uid, mode: 'reading' },
                  )
                }
              />
            ))}
          </ul>
        )}
      </PagedItems>
    </div>
  );
}
