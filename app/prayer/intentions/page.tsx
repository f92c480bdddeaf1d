import type { ReactNode } from 'react';
import { IntentionList } from '@/components/prayer/intentions';
import { INTENTIONS } from '@/lib/features/prayer/lists';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata(
  'Intentions for the service',
  INTENTIONS,
);

export default function IntentionsPage(): ReactNode {
  return <IntentionList />;
}
