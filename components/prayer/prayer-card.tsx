import type { ReactNode } from 'react';
import { ReportButton } from '@/components/reports/report-button';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { RecordCard } from '@/components/ui/record-card';
import type { PrayerView } from '@/lib/features/prayer/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { OwnPart } from './own-part';

const STATES = { open: 'Open', closed: 'Closed', lapsed: 'Lapsed' };

interface PrayerCardProps {
  prayer: PrayerView;
  onChange: () => Promise<unknown>;
}

function titleOf({ name, visitor, own }: PrayerView): string {
  if (visitor) return name ? `A visitor: ${name}` : 'A visitor';
  return name ?? (own ? 'You, without your name' : 'A member');
}

function Answers({ prayer, onChange }: PrayerCardProps): ReactNode {
  const { id, youPrayed, visitor, to } = prayer;
  const address = `/api/prayers/${id}`;
  return (
    <ButtonRow>
      <ActionButton
        action={() =>
          callApi('PUT', `${address}/prayed`, { prayed: !youPrayed }).then(
            onChange,
          )
        }
      >
        {youPrayed ? 'Undo “I prayed”' : 'I prayed'}
      </ActionButton>
      {visitor && (
        <ActionButton
          action={() => callApi('DELETE', address).then(onChange)}
          question="Delete this request for all the clergy? This cannot be undone."
        >
          Delete
        </ActionButton>
      )}
      {to === 'members' && (
        <ReportButton
          about={{ kind: 'prayer', target: id }}
          onRemoved={onChange}
        />
      )}
    </ButtonRow>
  );
}

export function PrayerCard({ prayer, onChange }: PrayerCardProps): ReactNode {
  const { text, news, at, own, youPrayed } = prayer;
  return (
    <RecordCard
      title={titleOf(prayer)}
      detail={<LocalTime at={at} show="date" />}
      badge={
        own ? (
          <Badge>{STATES[own.state]}</Badge>
        ) : (
          youPrayed && <Badge tone="good">You prayed</Badge>
        )
      }
    >
      <p dir="auto" className="typed">
        {text}
      </p>
      {news.map((piece) => (
        <div key={piece.id} className="border-l-2 border-gold pl-4">
          <p className="text-base text-muted">
            News, <LocalTime at={piece.at} show="date" />
          </p>
          <p dir="auto" className="typed">
            {piece.text}
          </p>
        </div>
      ))}
      {own ? (
        <OwnPart prayer={prayer} own={own} onChange={onChange} />
      ) : (
        <Answers prayer={prayer} onChange={onChange} />
      )}
    </RecordCard>
  );
}
