'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { History } from '@/components/history/history';
import { OriginalChanged } from '@/components/history/original-changed';
import { PageHeading } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import { FORMS } from '@/lib/features/facts/forms/all';
import { factPath } from '@/lib/features/facts/use-fact-form';
import { factInWords } from '@/lib/features/facts/wording';
import { ORIGINAL } from '@/lib/features/history/schema';
import type { Edited } from '@/lib/platform/content/edits';
import type { FactName } from '@/lib/platform/content/facts';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import type { PageChoice } from './editing';
import { FactForm } from './fact-form';

export function FactScreen({
  name,
  pages,
}: {
  name: FactName;
  pages: PageChoice[];
}): ReactNode {
  const description = FORMS[name];
  const fact = useApi<Edited>(factPath(name));
  const router = useRouter();

  async function onStored(saved?: Edited): Promise<void> {
    await (saved ? fact.mutate(saved, { revalidate: false }) : fact.mutate());
    // The bar and the colour follow, and the tab forgets the pages that it has kept.
    if (saved) router.refresh();
  }

  const history = {
    editKey: `facts/${name}` as const,
    asText: (value: unknown) => factInWords(description, value),
    async onRestore({ id, value }: { id: string; value: unknown }) {
      const body = {
        value,
        basedOn: fact.data?.version ?? null,
        original: id === ORIGINAL,
      };
      try {
        await onStored(await callApi<Edited>('PUT', factPath(name), body));
      } catch (error) {
        // So that another try is based on what is there now.
        await onStored();
        throw error;
      }
    },
  };

  return (
    <>
      <PageHeading title={description.label} lead={description.hint}>
        {fact.data && <History {...history} />}
      </PageHeading>
      <Loaded from={fact}>
        {(stored) => (
          <div className="flex flex-col gap-5">
            {stored.originalChanged && <OriginalChanged {...history} />}
            <FactForm key={name} {...{ name, stored, pages, onStored }} />
          </div>
        )}
      </Loaded>
    </>
  );
}
