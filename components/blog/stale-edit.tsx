import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Failed, Loading } from '@/components/ui/states';
import { type Intent, postPath } from '@/lib/features/blog/client';
import { spelledOut } from '@/lib/features/blog/local-moment';
import type { Post } from '@/lib/features/blog/post';
import { basisOf, type Edit } from '@/lib/features/blog/unsaved';
import { randomId } from '@/lib/platform/browser/random-id';
import { useApi } from '@/lib/platform/http/use-api';

const Prose = lazyPart(() => import('@/components/prose/prose'));

interface StaleEditProps {
  edit: Edit;
  /** That of the save that was refused. */
  intent: Intent;
  onSave: (intent: Intent, changes: Partial<Edit>) => void;
}

/** What replacing the other version does. It never makes a post public sooner than that version would be. */
function outcomeOf(other: Post, refused: Intent): [Intent, string] {
  if (!other.slug && !other.publishAt)
    return ['draft', 'It is a private draft, and will stay one.'];
  const state = other.publishAt
    ? `It is scheduled for ${spelledOut(other.publishAt)}.`
    : 'It is published.';
  if (refused === 'draft')
    return ['draft', `${state} Replacing it makes it a private draft again.`];
  return other.slug
    ? ['publish', `${state} Replacing it publishes yours.`]
    : ['as-it-is', `${state} Replacing it keeps that time.`];
}

/** Shows what was saved elsewhere beside what is in the form, and lets the author choose. */
export function StaleEdit({ edit, intent, onSave }: StaleEditProps): ReactNode {
  // An address of its own, so that the version from an earlier conflict is never shown for this one.
  const [conflict] = useState(randomId);
  const { data, error, isValidating, mutate } = useApi<Post>(
    `${postPath(edit.id)}?conflict=${conflict}`,
  );
  if (isValidating && !data) return <Loading />;
  if (error && error.code !== 'not-found')
    return <Failed message={error.message} onRetry={mutate} />;

  const other = error ? undefined : data;
  const [replacing, outcome] = other ? outcomeOf(other, intent) : [];
  const unchanged = edit.picture?.url === edit.savedPicture;
  // A saved picture goes with its post.
  const dropped = unchanged && !other;
  return (
    <div className="flex flex-col gap-4 rounded-lg bg-tint p-4">
      {other && (
        <>
          <p>
            <strong>The other version.</strong> You can copy from it into yours,
            below.
          </p>
          <section
            aria-label="The other version"
            tabIndex={0}
            className="max-h-64 overflow-y-auto card p-3"
          >
            <p dir="auto" className="mb-3 font-semibold">
              {other.title}
            </p>
            <Prose
              fallback={<Loading />}
              content={other.content}
              markdown={other.markdown}
            />
          </section>
          <p>{outcome} What it holds now will be among the earlier versions.</p>
        </>
      )}
      <ButtonRow>
        <Button
          onClick={() =>
            onSave('draft', { ...basisOf(), ...(dropped && { picture: null }) })
          }
        >
          Keep mine as a separate draft
        </Button>
        {replacing && (
          <Button
            look="secondary"
            onClick={() =>
              onSave(replacing, {
                ...basisOf(other),
                ...(unchanged && { picture: other?.picture }),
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
