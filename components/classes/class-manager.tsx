'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import type { ManagedClass } from '@/lib/features/classes/schema';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { ClassCard } from './class-card';
import { ClassForm, type Offered } from './class-form';

export function ClassManager({ programs }: { programs: Offered[] }): ReactNode {
  const list = usePagedApi<ManagedClass>('/api/classes');
  const [creating, setCreating] = useState(false);
  const [added, setAdded] = useState(false);
  return (
    <RecordList>
      <Button
        className="self-start"
        onClick={() => {
          setAdded(false);
          setCreating(true);
        }}
      >
        New class
      </Button>
      {added && <News tone="success">The class was made, with its room.</News>}
      <PagedItems
        list={list}
        empty="There are no classes. Every student goes at their own pace."
      >
        {(groups) =>
          groups.map((group) => (
            <ClassCard
              key={group.id}
              group={group}
              programs={programs}
              onChange={list.refresh}
            />
          ))
        }
      </PagedItems>
      {creating && (
        <ClassForm
          programs={programs}
          onSaved={async () => {
            await list.refresh();
            setAdded(true);
            setCreating(false);
          }}
          onClose={() => {
            setCreating(false);
            // A try that got no answer may have been saved.
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
