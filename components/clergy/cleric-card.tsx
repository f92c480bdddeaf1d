import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { RecordCard } from '@/components/ui/record-card';
import type { Listing } from '@/lib/features/clergy/schema';
import { type Standing, STANDINGS } from '@/lib/features/clergy/standing';
import { formatDay } from '@/lib/shared/time/format';

const TONES = {
  good: 'good',
  leave: 'info',
  retired: 'info',
  suspended: 'bad',
  departed: 'bad',
} as const;

export function ClericCard({
  cleric,
  standings = STANDINGS,
  children,
}: {
  cleric: Listing;
  standings?: Record<Standing, string>;
  children?: ReactNode;
}): ReactNode {
  const { name, order, parish, received, date, standing } = cleric;
  return (
    <RecordCard
      title={name}
      badge={<Badge tone={TONES[standing]}>{standings[standing]}</Badge>}
      detail={[order, parish, date && `${received} ${formatDay(date)}`]
        .filter(Boolean)
        .join(' · ')}
    >
      {children}
    </RecordCard>
  );
}
