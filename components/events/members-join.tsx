import type { ReactNode } from 'react';
import { Failed } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import { JoinButton } from './join-button';

export default function MembersJoin({
  id,
  title,
}: {
  id: string;
  title: string;
}): ReactNode {
  const { data, error, mutate } = useApi<{ joinUrl: string }>(
    `/api/events/${id}/link`,
  );
  if (data)
    return data.joinUrl && <JoinButton url={data.joinUrl} title={title} />;
  return error && <Failed message={error.message} onRetry={mutate} />;
}
