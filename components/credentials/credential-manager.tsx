'use client';

import { type ReactNode, useState } from 'react';
import { ClericForm } from '@/components/clergy/cleric-form';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import type { ManagedCleric } from '@/lib/features/clergy/server';
import { STANDINGS } from '@/lib/features/clergy/standing';
import type { ManagedCredential } from '@/lib/features/credentials/server';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { CredentialCard } from './credential-card';
import { PastCredentialForm } from './past-credential-form';

const PATH = '/api/admin/credentials';

function ManagedCard({
  credential,
  onChange,
}: {
  credential: ManagedCredential;
  onChange: () => Promise<unknown>;
}): ReactNode {
  const { code, revokedAt, inGoodStanding = [] } = credential;
  const path = `${PATH}/${code}`;
  const valid = revokedAt === null;
  const [justRevoked, setJustRevoked] = useState(false);
  const [editing, setEditing] = useState<ManagedCleric>();
  const [changed, setChanged] = useState(false);
  const Prompt = justRevoked ? News : Notice;

  async function setRevoked(revoked: boolean): Promise<void> {
    await callApi('PATCH', path, { revoked });
    setJustRevoked(revoked);
    setChanged(false);
    await onChange();
  }

  const notice = (
    <>
      {changed && <News tone="success">The clergy entry was saved.</News>}
      {inGoodStanding.map((entry) => (
        <Prompt
          key={entry.id}
          action={
            <Button onClick={() => setEditing(entry)}>
              Change the standing
            </Button>
          }
        >
          The register of clergy still gives <bdi>{entry.name}</bdi> (
          {entry.order}) as “{STANDINGS.good}”.
        </Prompt>
      ))}
      {editing && (
        <ClericForm
          cleric={editing}
          onSaved={async () => {
            await onChange();
            setChanged(true);
            setEditing(undefined);
          }}
          onClose={() => {
            setEditing(undefined);
            void onChange();
          }}
        />
      )}
    </>
  );

  return (
    <CredentialCard credential={credential} notice={notice}>
      <ActionButton
        action={() => setRevoked(valid)}
        question={
          valid &&
          'Anyone who checks its code will be told that it was revoked.'
        }
      >
        {valid ? 'Revoke' : 'Reinstate'}
      </ActionButton>
      <ActionButton
        action={() => callApi('DELETE', path).then(onChange)}
        question="Its code will never verify again. Erase it only for a mistake, or at its holder’s request."
      >
        Erase
      </ActionButton>
    </CredentialCard>
  );
}

export function CredentialManager(): ReactNode {
  const [search, setSearch] = useState('');
  const [recording, setRecording] = useState(false);
  const [recorded, setRecorded] = useState<string>();
  const list = usePagedApi<ManagedCredential>(PATH, {
    q: useSettled(clip(search.trim(), LIMITS.search)),
  });

  return (
    <RecordList>
      <Button
        className="self-start"
        onClick={() => {
          setRecorded(undefined);
          setRecording(true);
        }}
      >
        Record an ordination or past award
      </Button>
      {recorded === search && (
        <News tone="success">It was recorded, and is shown below.</News>
      )}
      <Field
        label="Search by name or code"
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <PagedItems list={list} empty="No credentials were found.">
        {(credentials) =>
          credentials.map((credential) => (
            <ManagedCard
              key={credential.code}
              credential={credential}
              onChange={list.refresh}
            />
          ))
        }
      </PagedItems>
      {recording && (
        <PastCredentialForm
          onSaved={({ code }) => {
            setSearch(code);
            setRecorded(code);
            setRecording(false);
          }}
          onClose={() => {
            setRecording(false);
            // A try that got no answer may have been recorded.
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
