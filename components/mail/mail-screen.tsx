'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Fact, Facts } from '@/components/ui/facts';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Section } from '@/components/ui/page';
import { Loaded } from '@/components/ui/states';
import { randomId } from '@/lib/platform/browser/random-id';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi } from '@/lib/platform/http/use-api';
import { type MailStatus, RETIRED_DAYS } from '@/lib/platform/mail/schema';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { HowToSetUp } from './set-up';

const PATH = '/api/admin/mail';

const number = (count: number): string => count.toLocaleString('en-US');

function Server({ server, from, caught, sent, cap }: MailStatus): ReactNode {
  return (
    <Facts>
      <Fact label="Mail server">
        {caught ? (
          <>
            This copy’s own. Nothing leaves this computer.{' '}
            <a href={routes.caughtMail} className="link">
              Read what it has caught
            </a>
          </>
        ) : (
          server
        )}
      </Fact>
      <Fact label="Email comes from">{from}</Fact>
      <Fact label="Sent in the last 24 hours">
        {cap
          ? `${number(sent)} of ${number(cap.all)}. Announcements and letters pause at ${number(cap.lists)}, which leaves room for personal email. They go on by themselves.`
          : `${number(sent)}, with no daily limit.`}
      </Fact>
    </Facts>
  );
}

function Sending({
  status,
  refresh,
}: {
  status: MailStatus;
  refresh: () => unknown;
}): ReactNode {
  const [news, setNews] = useState('');
  const { retired } = status;

  async function test(): Promise<void> {
    setNews('');
    const { to } = await callApi<{ to: string }>('POST', PATH, {
      id: randomId(),
    });
    setNews(
      `The mail server has taken a test for ${to}. If it does not come within a few minutes, look in your spam folder.`,
    );
    refresh();
  }

  async function reinstate(): Promise<void> {
    await callApi('DELETE', `${PATH}/retired`);
    setNews('Those addresses will be tried with their next email.');
    refresh();
  }

  return (
    <>
      <Section title="Email is set up">
        <Server {...status} />
        <ButtonRow>
          <ActionButton look="primary" action={test}>
            Send me a test
          </ActionButton>
        </ButtonRow>
        {news && <News tone="success">{news}</News>}
      </Section>
      {retired > 0 && (
        <Section title="Refused addresses">
          <p>
            The mail server has refused {retired}
            {retired >= LIMITS.listPage && ' or more'}{' '}
            {retired === 1 ? 'address' : 'addresses'} for good. Each gets no
            email for {RETIRED_DAYS} days, or until its owner asks for a login
            email and it goes through.
          </p>
          <ButtonRow>
            <ActionButton action={reinstate}>Try them again</ActionButton>
          </ButtonRow>
        </Section>
      )}
    </>
  );
}

export function MailScreen(): ReactNode {
  const mail = useApi<MailStatus>(PATH);
  return (
    <Loaded from={mail}>
      {(status) =>
        status.server ? (
          <Sending status={status} refresh={() => mail.mutate()} />
        ) : (
          <HowToSetUp />
        )
      }
    </Loaded>
  );
}
