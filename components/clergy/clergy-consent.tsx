import type { ReactNode } from 'react';
import { LetterButton } from '@/components/credentials/paper-buttons';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonRow } from '@/components/ui/form';
import { Section } from '@/components/ui/page';
import type { Cleric } from '@/lib/features/clergy/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { ClericCard } from './cleric-card';

const PATH = '/api/account/clergy';

/** Shown only to someone who has an entry in the register. */
export function ClergyConsent(): ReactNode {
  const { data: entries = [], mutate } = useApi<Cleric[]>(PATH);
  if (entries.length === 0) return null;
  const listed = entries.some(({ consent }) => consent);
  return (
    <Section title="The clergy register">
      {entries.map((cleric) => (
        <ClericCard key={cleric.id} cleric={cleric}>
          <ButtonRow>
            <LetterButton cleric={cleric} />
          </ButtonRow>
        </ClericCard>
      ))}
      <p role="status">
        {listed
          ? 'Anyone can read this on the public register.'
          : 'This is not on the public register.'}
      </p>
      <p className="text-base text-muted">
        While you are listed, your parish’s page names you too. Unless your
        profile is hidden, it shows your profile’s photo and links to it. In
        good standing, you also carry the clergy mark in the chat and the
        directory.
      </p>
      <ButtonRow>
        <ActionButton
          action={() =>
            callApi('PUT', PATH, { consent: !listed }).then(() => mutate())
          }
        >
          {listed ? 'Take me off the register' : 'List me on the register'}
        </ActionButton>
      </ButtonRow>
    </Section>
  );
}
