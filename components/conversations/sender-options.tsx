import type { ReactNode } from 'react';
import { ButtonRow } from '@/components/ui/form';
import { BOUNDARIES } from '@/lib/features/conversations/client';
import type { Boundaries } from '@/lib/features/conversations/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { BlockButton } from './block-button';
import { WriteLink } from './write-link';

/** What can be done about whoever wrote a message. */
export function SenderOptions({
  uid,
  name,
}: {
  uid: string;
  name: string;
}): ReactNode {
  const { data, mutate } = useApi<Boundaries>(BOUNDARIES);
  const blocked = data?.blocked.some((each) => each.uid === uid) ?? false;
  return (
    <div className="mb-5 flex flex-col gap-3 border-b border-line pb-5">
      <p role="status" className="wrap-anywhere">
        From <bdi className="font-semibold">{name}</bdi>
        {blocked && ', whom you have blocked'}
      </p>
      <ButtonRow>
        {!blocked && <WriteLink uid={uid} />}
        <BlockButton
          uid={uid}
          name={name}
          blocked={blocked}
          onDone={() => mutate()}
        />
      </ButtonRow>
    </div>
  );
}
