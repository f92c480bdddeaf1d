'use client';

import { type ReactNode, useState } from 'react';
import { LetterButton } from '@/components/credentials/paper-buttons';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import type { Cleric } from '@/lib/features/clergy/schema';
import type { ManagedCleric } from '@/lib/features/clergy/server';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { ClericCard } from './cleric-card';
import { ClericForm } from './cleric-form';

function publicity({ consent, withdrew }: Cleric): string {
  if (consent) return 'On the public register.';
  return withdrew
    ? 'Not public: they withdrew their consent, and only they can give it again.'
    : 'Not public, for want of consent.';
}

export function ClergyManager(): ReactNode {
  const list = usePagedApi<ManagedCleric>('/api/admin/clergy');
  const [form, setForm] = useState<{ cleric?: ManagedCleric }>();
  const [saved, setSaved] = useState<{ entry: Cleric; edited: boolean }>();
  // An edit is confirmed on its card, unless a new name has moved that to a later page.
  const onCard =
    saved?.edited && list.items?.find(({ id }) => id === saved.entry.id);

  function open(cleric?: ManagedCleric): void {
    setSaved(undefined);
    setForm({ cleric });
  }

  async function erase({ id }: Cleric): Promise<void> {
    await callApi('DELETE', `/api/admin/clergy/${id}`);
    setSaved(undefined);
    await list.refresh();
  }

  return (
    <RecordList>
      <Button className="self-start" onClick={() => open()}>
        Add a member of the clergy
      </Button>
      {saved && !onCard && (
        <News tone="success">
          The entry of <bdi>{saved.entry.name}</bdi> was saved.{' '}
          {publicity(saved.entry)}
        </News>
      )}
      <PagedItems list={list} empty="Nobody has been entered yet.">
        {(clergy) =>
          clergy.map((cleric) => (
            <ClericCard key={cleric.id} cleric={cleric}>
              <p className="text-base">{publicity(cleric)}</p>
              {cleric === onCard && (
                <News tone="success">Your changes were saved.</News>
              )}
              <ButtonRow>
                <Button look="secondary" onClick={() => open(cleric)}>
                  Edit or change standing
                </Button>
                <LetterButton cleric={cleric} />
                <ActionButton
                  action={() => erase(cleric)}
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
          onSaved={async (entry) => {
            await list.refresh();
            setSaved({ entry, edited: Boolean(form.cleric) });
            // Another may have been opened while this was being saved.
            setForm((open) => (open === form ? undefined : open));
          }}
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
