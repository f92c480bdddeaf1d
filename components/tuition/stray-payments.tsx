'use client';

import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import { CURRENCY, formatMoney } from '@/lib/features/tuition/money';
import type { StripePayment } from '@/lib/features/tuition/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { PlacingDialog } from './placing-dialog';

const PATH = '/api/admin/payments';

function causeOf({ currency, student }: StripePayment): string {
  if (currency !== CURRENCY) return 'It is not in US dollars.';
  return student
    ? 'Its student’s ledger could not take it.'
    : 'It names no student.';
}

export function StrayPayments(): ReactNode {
  const [aside, setAside] = useState(false);
  const list = usePagedApi<StripePayment>(PATH, {
    show: aside ? 'aside' : 'waiting',
  });
  useNudges(list.refresh);
  useReadsNotices('stray-payment', undefined, list.items?.[0]?.id ?? '');
  const [placing, setPlacing] = useState<StripePayment>();
  const [news, setNews] = useState('');

  async function done(words: string): Promise<void> {
    await list.refresh();
    setNews(words);
    setPlacing(undefined);
  }

  async function move({ id }: StripePayment): Promise<void> {
    await callApi('PATCH', `${PATH}/${id}`, { aside: !aside });
    await done(aside ? 'It is waiting again.' : 'It was set aside.');
  }

  return (
    <RecordList>
      <Checkbox
        label="Show those that were set aside"
        checked={aside}
        onChange={(event) => {
          setAside(event.target.checked);
          setNews('');
        }}
      />
      {news && <News tone="success">{news}</News>}
      <PagedItems
        list={list}
        empty={aside ? 'None has been set aside.' : 'No payment is waiting.'}
      >
        {(payments) =>
          payments.map((payment) => (
            <RecordCard
              key={payment.id}
              title={formatMoney(payment.amount, payment.currency)}
              detail={
                <>
                  <LocalTime at={payment.date} /> · {payment.stripe}
                </>
              }
            >
              <p>
                <bdi className="block">{payment.name}</bdi>
                {payment.email}
              </p>
              <p>
                {causeOf(payment)}
                {payment.test && ' It was a test, with no real money.'}
              </p>
              <ButtonRow>
                <Button onClick={() => setPlacing(payment)}>
                  Choose the student
                </Button>
                <ActionButton action={() => move(payment)}>
                  {aside ? 'Bring it back' : 'Set it aside'}
                </ActionButton>
              </ButtonRow>
            </RecordCard>
          ))
        }
      </PagedItems>
      {placing && (
        <PlacingDialog
          payment={placing}
          onSaved={() => done('It is in the student’s ledger.')}
          onClose={() => {
            setPlacing(undefined);
            void list.refresh();
          }}
        />
      )}
    </RecordList>
  );
}
