import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { Failed, Loading } from '@/components/ui/states';
import { postPath } from '@/lib/features/blog/client';
import type { Post } from '@/lib/features/blog/post';
import { basisOf, type Edit } from '@/lib/features/blog/unsaved';
import { randomId } from '@/lib/platform/browser/random-id';
import { useApi } from '@/lib/platform/http/use-api';

interface StaleEditProps {
  edit: Edit;
  /** The save that was refused was of a draft. */
  wantsDraft: boolean;
  onSave: (draft: boolean, changes: Partial<Edit>) => void;
}

function outcomeOf(other: Post, draft: boolean): string {
  if (!other.slug) return 'It is a private draft, and will stay one.';
  return draft
    ? 'It is published. Replacing it makes it a private draft again.'
    : 'It is published. Replacing it publishes yours.';
}

/** Shows what was saved elsewhere beside what is in the form, and lets the author choose. */
export function StaleEdit({
  edit,
  wantsDraft,
  onSave,
}: StaleEditProps): ReactNode {
  // An address of its own, so that the version from an earlier conflict is never shown for this one.
  const [conflict] = useState(randomId);
  const { data, error, isValidating, mutate } = useApi<Post>(
    `${postPath(edit.id)}?conflict=${conflict}`,
  );
  if (isValidating && !data) return <Loading />;
  if (error && error.code !== 'not-found')
    return <Failed message={error.message} onRetry={mutate} />;

  const other = error ? undefined : data;
  const draft = wantsDraft || !other?.slug;
  // A saved picture that the other version dropped has been deleted.
  const unchanged = edit.picture?.url === edit.savedPicture;
  const dropped = unchanged && other?.picture?.url !== edit.savedPicture;
  return (
    <div className="flex flex-col gap-4 rounded-lg bg-tint p-4">
      {other && (
        <>
          <Field
            as="textarea"
            readOnly
            label="The other version"
            hint="You can copy from it into yours, below."
            value={`${other.title}\n\n${other.content}`}
          />
          <p>{outcomeOf(other, draft)}</p>
        </>
      )}
      <ButtonRow>
        <Button
          onClick={() =>
            onSave(true, { ...basisOf(), ...(dropped && { picture: null }) })
          }
        >
          Keep mine as a separate draft
        </Button>
        {other && (
          <Button
            look="secondary"
            onClick={() =>
              onSave(draft, {
                ...basisOf(other),
                ...(unchanged && { picture: other.picture }),
              })
            }
          >
            Replace it with mine
          </Button>
        )}
      </ButtonRow>
    </div>
  );
}
