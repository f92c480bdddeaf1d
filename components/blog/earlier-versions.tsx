import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { PagedItems } from '@/components/ui/paged-items';
import { postPath } from '@/lib/features/blog/client';
import type { Version, Writing } from '@/lib/features/blog/post';
import { randomId } from '@/lib/platform/browser/random-id';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import { formatLocal } from '@/lib/shared/time/format';
import { Comparison } from './comparison';

interface EarlierVersionsProps {
  id: string;
  /** What the form holds. */
  current: Writing;
  onChoose: (version: Writing, news: string) => void;
  onClose: () => void;
}

const nameOf = ({ number, savedAt }: Version): string =>
  `Version ${number}${savedAt ? `, of ${formatLocal(savedAt, 'dateTime')}` : ''}`;

export default function EarlierVersions({
  id,
  current,
  onChoose,
  onClose,
}: EarlierVersionsProps): ReactNode {
  // An address of its own, so that a list from before the last save is never shown.
  const [opening] = useState(randomId);
  const list = usePagedApi<Version>(`${postPath(id)}/versions`, { opening });
  const [shown, setShown] = useState<Version>();
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      <p className="mb-4 text-base text-muted">
        Each save keeps what it replaces, up to {LIMITS.postVersions} versions.
        Only you can read them.
      </p>
      <PagedItems list={list} empty="This post has no earlier version.">
        {(versions) => (
          <ul className="divide-y divide-line">
            {versions.map((version) => (
              <li
                key={version.number}
                className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 py-3"
              >
                <div className="min-w-0 flex-[1_1_12rem]">
                  <p dir="auto" className="font-semibold wrap-anywhere">
                    {version.title || 'Untitled'}
                  </p>
                  <p className="text-base text-muted">{nameOf(version)}</p>
                </div>
                <Button
                  look="secondary"
                  aria-label={`Compare version ${version.number}`}
                  onClick={() => setShown(version)}
                >
                  Compare
                </Button>
              </li>
            ))}
          </ul>
        )}
      </PagedItems>
      {shown && (
        <Dialog
          title={nameOf(shown)}
          width="wide"
          onClose={() => setShown(undefined)}
        >
          <div className="flex flex-col items-start gap-5">
            <Comparison current={current} version={shown} />
            <Button
              onClick={() =>
                onChoose(shown, `Version ${shown.number} is back in the form.`)
              }
            >
              Bring this version back
            </Button>
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}
