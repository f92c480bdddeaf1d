'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Checkbox } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/page';
import { Empty, Loaded } from '@/components/ui/states';
import type { Account, Books } from '@/lib/features/tuition/schema';
import { describeBalance } from '@/lib/features/tuition/wording';
import { download } from '@/lib/platform/http/download';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { routes } from '@/lib/shared/routes';
import { TotalsList } from './totals-list';

function Balances({ accounts }: { accounts: Account[] }): ReactNode {
  const [all, setAll] = useState(false);
  const shown = accounts.filter(({ balance }) => all || balance !== 0);
  return (
    <Section title="Balances">
      <Checkbox
        label="Show those who are settled too"
        checked={all}
        onChange={(event) => setAll(event.target.checked)}
      />
      {shown.length === 0 ? (
        <Empty>Nobody owes anything.</Empty>
      ) : (
        <ul aria-label="Balances" className="divide-y divide-line card">
          {shown.map(({ id, name, programName, withdrawn, balance }, index) => (
            <li
              key={id ?? index}
              className="flex flex-wrap items-baseline justify-between gap-x-4 px-4 py-3 wrap-anywhere"
            >
              <div className="min-w-0 flex-[1_1_12rem]">
                {id ? (
                  <Link href={routes.enrolment(id)} className="py-2.5 link">
                    <bdi>{name}</bdi>
                  </Link>
                ) : (
                  name
                )}
                <p className="text-base text-muted">
                  {programName}
                  {withdrawn && ' · withdrawn'}
                </p>
              </div>
              <p className="tabular-nums">{describeBalance(balance)}</p>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

export function TuitionBooks(): ReactNode {
  const books = useApi<Books>('/api/tuition');
  useNudges(() => books.mutate());
  const admin = useMember().role === 'admin';
  return (
    <Loaded from={books}>
      {({ totals, programs, accounts, payable }) => (
        <>
          {!payable && (
            <Notice className="mb-6">
              Students are not yet told how to pay.{' '}
              {admin ? (
                <Link
                  href={routes.fact('seminary', 'howToPay')}
                  className="link"
                >
                  Add instructions or a payment link
                </Link>
              ) : (
                'An administrator can add instructions or a payment link.'
              )}
            </Notice>
          )}
          {accounts.length === 0 ? (
            <Empty>Nobody has been admitted to a program with a fee.</Empty>
          ) : (
            <>
              <Section title="Totals">
                <TotalsList totals={totals} />
                {programs.length > 1 && (
                  <details>
                    <summary className="py-2 link">By program</summary>
                    {programs.map(({ name, ...own }) => (
                      <div key={name} className="mt-4 flex flex-col gap-2">
                        <h3 className="text-xl wrap-anywhere">{name}</h3>
                        <TotalsList totals={own} />
                      </div>
                    ))}
                  </details>
                )}
                <ButtonRow>
                  {['totals', 'entries'].map((of) => (
                    <ActionButton
                      key={of}
                      action={() =>
                        download(
                          `/api/tuition/export?of=${of}`,
                          `tuition-${of}.csv`,
                        )
                      }
                    >
                      Export the {of}
                    </ActionButton>
                  ))}
                </ButtonRow>
              </Section>
              <Balances accounts={accounts} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
