import type { ReactNode } from 'react';
import type { Totals } from '@/lib/features/gatherings/schema';
import { counted } from '@/lib/shared/text/counted';

export function TotalsLine({
  coming,
  waiting,
  places,
}: Totals & { places: number | null }): ReactNode {
  return (
    <p>
      {coming > 0
        ? `${counted(coming, 'person is', 'people are')} coming`
        : 'Nobody is coming yet'}
      {waiting > 0 && `, and ${counted(waiting, 'is', 'are')} waiting`}.
      {places !== null &&
        (coming < places
          ? ` ${counted(places - coming, 'place is', 'places are')} left.`
          : coming > places
            ? ` There ${places === 1 ? 'is' : 'are'} only ${counted(places, 'place')}.`
            : ' It is full.')}
    </p>
  );
}
