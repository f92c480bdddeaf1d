'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import type { ManagedCleric } from '@/lib/features/clergy/server';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { ClericCard } from './cleric-card';
import { ClericForm } from './cleric-form';

export function ClergyManager(): ReactNode {
  const list = usePagedApi<ManagedCleric>('/api/admin/clergy');
  const [form, setForm] = useState<{ cleric?: ManagedCleric }>();
  return (
    <RecordList>
      <Button className="self-start" onClick={() => setForm({})}>
        Add a member of the clergy
      </Button>
      <PagedItems list={list} empty="Nobody has been entered yet.">
        {(clergy) =>
          clergy.map((cleric) => (
            <ClericCard key={cleric.id} cleric={cleric}>
              <p className="text-base">
                {cleric.consent
                  ? 'On the public register.'
                  : 'Not public, for want of consent.'}
              </p>
              <ButtonRow>
                <Button look="secondary" onClick={() => setForm({ cleric })}>
                  Edit or change standing
                </Button>
                <ActionButton
                  action={() =>
                    callApi('DELETE', `/api/admin/clergy/${cleric.id}`).then(
                      list.refresh,
                    )
                  }
                  question={`Erase the entry of ${cleric.name} for good?`}
                >
                  Erase
                </ActionButton>
              </ButtonRow>
            </ClericCard>
          ))
        }
      </PagedItems>
      {form && (
        <ClericForm
          cleric={form.cleric}
          onSaved={list.refresh}
          onClose={() => {
            setForm(undefined);
            // A form that was refused as stale must open on the present version next time.
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
