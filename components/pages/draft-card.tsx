import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { CONTENT_API } from '@/lib/features/pages/client';
import type { DraftRow } from '@/lib/features/pages/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { routes } from '@/lib/shared/routes';

export function DraftCard({
  draft: { id, at, page, title, by },
  onChange,
}: {
  draft: DraftRow;
  onChange: () => unknown;
}): ReactNode {
  const name = title || 'Untitled';
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 card p-4 wrap-anywhere">
      <div className="min-w-0 flex-[1_1_14rem]">
        <p className="font-semibold">
          Draft: <bdi>{name}</bdi>
        </p>
        <p className="text-base text-muted">
          Saved by {by}, <LocalTime at={at} />
        </p>
      </div>
      <ButtonRow>
        <ButtonLink
          look="secondary"
          href={routes.editPage(page, id)}
          aria-label={`Open the draft of ${name}`}
        >
          Open
        </ButtonLink>
        <ActionButton
          aria-label={`Discard the draft of ${name}`}
          question="The draft will be lost for good. What is published stays as it is."
          action={() =>
            callApi('DELETE', `${CONTENT_API}/drafts/${id}?at=${at}`).finally(
              onChange,
            )
          }
        >
          Discard
        </ActionButton>
      </ButtonRow>
    </div>
  );
}
