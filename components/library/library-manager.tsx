'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { PageHeading } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import { editPath, passageCount } from '@/lib/features/library/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type { LibraryText } from '@/lib/platform/library/records';
import { TextList } from './text-list';

export function LibraryManager(): ReactNode {
  const list = useApi<{ items: LibraryText[] }>('/api/library');
  const savedId = useSearchParams().get('saved');
  const saved = list.data?.items.find(({ id }) => id === savedId);
  return (
    <>
      <PageHeading title="Library">
        <ButtonLink href={editPath()}>Add a text</ButtonLink>
      </PageHeading>
      {saved && (
        <News tone="success" className="mb-4">
          “{saved.title}” is in the library.
        </News>
      )}
      <Loaded from={list}>
        {({ items }) => (
          <TextList texts={items}>
            {({ id, title, names, count }) => (
              <>
                <p>
                  {passageCount(count)}, cited as {names.join(', ') || title}
                </p>
                <ButtonRow>
                  <ButtonLink
                    look="secondary"
                    href={editPath(id)}
                    aria-label={`Edit ${title}`}
                  >
                    Edit
                  </ButtonLink>
                  <ActionButton
                    aria-label={`Delete ${title}`}
                    question={`Delete “${title}”? Citations of it will be plain words again. This cannot be undone.`}
                    action={async () => {
                      await callApi('DELETE', `/api/admin/library/${id}`);
                      await list.mutate();
                    }}
                  >
                    Delete
                  </ActionButton>
                </ButtonRow>
              </>
            )}
          </TextList>
        )}
      </Loaded>
    </>
  );
}
