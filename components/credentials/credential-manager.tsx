'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import type { Credential } from '@/lib/features/credentials/schema';
import { randomId } from '@/lib/platform/browser/random-id';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { CredentialCard } from './credential-card';

const PATH = '/api/admin/credentials';

function PastCredentialForm({
  onSaved,
  onClose,
}: {
  onSaved: (saved: Credential) => void;
  onClose: () => void;
}): ReactNode {
  const fields = useFields(() => ({
    id: randomId(),
    kind: 'award',
    holder: '',
    award: '',
    date: '',
    email: '',
  }));
  return (
    <FormDialog
      title="Record a credential"
      submit="Record it"
      onSubmit={() =>
        callApi<Credential>('POST', PATH, fields.values).then(onSaved)
      }
      onClose={onClose}
    >
      {(faults) => (
        <>
          <Field as="select" label="Kind" {...fields.text('kind')}>
            <option value="award">Degree or certificate</option>
            <option value="ordination">Ordination</option>
            <option value="incardination">Incardination</option>
          </Field>
          <Field
            label="Name"
            hint="As the certificate should show it."
            error={faults.holder}
            {...fields.text('holder')}
          />
          <Field
            label="Award or order"
            hint="Such as Diploma in Ministry, or Ordination to the Priesthood."
            error={faults.award}
            {...fields.text('award')}
          />
          <Field
            label="Date"
            type="date"
            error={faults.date}
            {...fields.text('date')}
          />
          <Field
            label="Email"
            type="email"
            hint="If they are a member: the address that they log in with. They can then print it themselves."
            error={faults.email}
            {...fields.text('email')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function CredentialManager(): ReactNode {
  const [search, setSearch] = useState('');
  const [recording, setRecording] = useState(false);
  const list = usePagedApi<Credential>(PATH, {
    q: useSettled(clip(search.trim(), LIMITS.search)),
  });

  function card(credential: Credential): ReactNode {
    const path = `${PATH}/${credential.code}`;
    const stands = credential.revokedAt === null;
    return (
      <CredentialCard key={credential.code} credential={credential}>
        <ActionButton
          action={() =>
            callApi('PATCH', path, { revoked: stands }).then(list.refresh)
          }
          question={
            stands &&
            'Anyone who checks its code will be told that it was revoked.'
          }
        >
          {stands ? 'Revoke' : 'Reinstate'}
        </ActionButton>
        <ActionButton
          action={() => callApi('DELETE', path).then(list.refresh)}
          question="Its code will never verify again. Erase it only for a mistake, or at its holder’s request."
        >
          Erase
        </ActionButton>
      </CredentialCard>
    );
  }

  return (
    <RecordList>
      <Button className="self-start" onClick={() => setRecording(true)}>
        Record an ordination or past award
      </Button>
      <Field
        label="Search by name or code"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PagedItems list={list} empty="No credentials were found.">
        {(credentials) => credentials.map(card)}
      </PagedItems>
      {recording && (
        <PastCredentialForm
          onSaved={({ code }) => setSearch(code)}
          onClose={() => setRecording(false)}
        />
      )}
    </RecordList>
  );
}
