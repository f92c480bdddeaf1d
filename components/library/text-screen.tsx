'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { PageHeading } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import type { Editable } from '@/lib/features/library/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { TextForm } from './text-form';

export function TextScreen(): ReactNode {
  const id = useSearchParams().get('text');
  const stored = useApi<Editable>(
    id && `/api/admin/library/${encodeURIComponent(id)}`,
  );
  return (
    <>
      <PageHeading title={id ? 'Edit a text' : 'Add a text'} />
      {id ? (
        <Loaded from={stored}>
          {(text) => <TextForm key={id} stored={text} />}
        </Loaded>
      ) : (
        <TextForm />
      )}
    </>
  );
}
