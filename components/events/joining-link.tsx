import type { ReactNode } from 'react';
import { MemberLink } from '@/components/ui/member-link';
import { Failed } from '@/components/ui/states';
import { useApi } from '@/lib/platform/http/use-api';
import { shortAddress } from '@/lib/shared/text/web-address';

export default function JoiningLink({ id }: { id: string }): ReactNode {
  const { data, error, mutate } = useApi<{ joinUrl: string }>(
    `/api/events/${id}/link`,
  );
  if (data)
    return (
      <MemberLink href={data.joinUrl}>{shortAddress(data.joinUrl)}</MemberLink>
    );
  return error ? (
    <Failed message={error.message} onRetry={mutate} />
  ) : (
    'Loading...'
  );
}
