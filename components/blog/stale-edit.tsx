import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { ButtonRow } from '@/components/ui/form';
import { Failed, Loading } from '@/components/ui/states';
import { postPath } from '@/lib/features/blog/client';
import type { Post } from '@/lib/features/blog/post';
import type { Edit } from '@/lib/features/blog/unsaved';
import { useApi } from '@/lib/platform/http/use-api';

interface StaleEditProps {
  edit: Edit;
  onSave: (draft: boolean, changes: Partial<Edit>) => void;
}

/** Shows what was saved elsewhere beside what is in the form, and lets the author choose. */
export function StaleEdit({ edit, onSave }: StaleEditProps): ReactNode {
  const {
    data: other,
    error,
    isValidating,
    mutate,
  } = useApi<Post>(postPath(edit.id));
  if (isValidating && !other) return <Loading />;
  if (error && error.code !== 'not-found')
    return <Failed message={error.message} onRetry={mutate} />;

  // The saved picture belongs to the other version, which may have deleted it.
  const ownPicture =
    edit.picture?.url === edit.savedPicture ? undefined : edit.picture;
  return (
    <div className="flex flex-col gap-4 rounded-lg bg-tint p-4">
      {other && !error && (
        <Field
          as="textarea"
          readOnly
          label="The other version"
          hint="You can copy from it into yours, below."
          value={`${other.title}\n\n${other.content}`}
        />
      )}
      <ButtonRow>
        <Button
          onClick={() =>
            onSave(true, {
              id: edit.editor,
              basedOn: null,
              picture: ownPicture ?? null,
            })
          }
        >
          Keep mine as a separate draft
        </Button>
        {other && !error && (
          <Button
            look="secondary"
            onClick={() =>
              onSave(!other.slug, {
                basedOn: other.updatedAt,
                picture: ownPicture === undefined ? other.picture : ownPicture,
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
