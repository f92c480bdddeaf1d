import type { ReactNode } from 'react';
import { AskLink } from '@/components/prayer/ask-link';
import { PrayerFrame } from '@/components/prayer/prayer-frame';
import { MembersOnly } from '@/components/session/members-only';

export default function PrayerLayout({
  children,
}: {
  children: ReactNode;
}): ReactNode {
  return (
    <MembersOnly
      title="Prayer"
      invitation="ask for prayers and pray for others"
      otherwise={<AskLink />}
    >
      <PrayerFrame>{children}</PrayerFrame>
    </MembersOnly>
  );
}
