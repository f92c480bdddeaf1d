'use client';

import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { PagedItems } from '@/components/ui/paged-items';
import { useDirectory } from '@/lib/features/profiles/use-directory';
import { DirectoryRow } from './directory-row';

export function Directory(): ReactNode {
  const [search, setSearch] = useState('');
  const [openUid, setOpenUid] = useState<string>();
  const list = useDirectory(search);
  return (
    <div className="flex flex-col gap-6">
      <Field
        label="Search by name"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PagedItems list={list} empty="Nobody here has that name.">
        {(entries) => (
          <ul aria-label="Members" className="divide-y divide-line card">
            {entries.map((entry) => (
              <DirectoryRow
                key={entry.uid}
                entry={entry}
                open={entry.uid === openUid}
                onToggle={() =>
                  setOpenUid(entry.uid === openUid ? undefined : entry.uid)
                }
              />
            ))}
          </ul>
        )}
      </PagedItems>
    </div>
  );
}
