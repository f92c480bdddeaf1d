import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import { type HistoryLine, ORIGINAL } from '@/lib/features/history/schema';
import { historyPath } from '@/lib/features/history/use-version';
import { randomId } from '@/lib/platform/browser/random-id';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { formatLocal } from '@/lib/shared/time/format';
import type { Subject } from './subject';
import { type Chosen, VersionDialog } from './version-dialog';

const DEEDS = {
  saved: 'saved it',
  original: 'went back to the original',
  deleted: 'deleted it',
};

interface HistoryProps extends Subject {
  /** False for a page that was made in the browser. */
  hasOriginal?: boolean;
}

function Revisions({
  editKey,
  hasOriginal = true,
  onChoose,
}: HistoryProps & { onChoose: (chosen: Chosen) => void }): ReactNode {
  // An address of its own, so that a list from before the last save is never shown.
  const [opening] = useState(randomId);
  const list = usePagedApi<HistoryLine>(historyPath(editKey), { opening });
  return (
    <PagedItems list={list} empty="Nobody has changed this yet.">
      {(lines) => (
        <>
          <ul className="divide-y divide-line">
            {lines.map(({ id, by, action, at, present }) => {
              const when = formatLocal(at, 'dateTime');
              const title = `${by} ${DEEDS[action]}`;
              return (
                <li
                  key={id}
                  className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2 py-3"
                >
                  <div className="min-w-0 flex-[1_1_12rem] wrap-anywhere">
                    <p className="font-semibold">{title}</p>
                    <p className="text-base text-muted">{when}</p>
                    {present && <Badge tone="good">As it is now</Badge>}
                  </div>
                  <Button
                    look="secondary"
                    aria-label={`See the change of ${when}`}
                    onClick={() =>
                      onChoose({
                        id,
                        action,
                        present,
                        title: `${title}, ${when}`,
                      })
                    }
                  >
                    See the change
                  </Button>
                </li>
              );
            })}
          </ul>
          {hasOriginal && (
            <Button
              look="secondary"
              onClick={() => onChoose({ id: ORIGINAL, title: 'The original' })}
            >
              See the original
            </Button>
          )}
        </>
      )}
    </PagedItems>
  );
}

/** Who changed what and when, and a way back to any version. It belongs in a ButtonRow. */
export function History(subject: HistoryProps): ReactNode {
  const [state, setState] = useState<'closed' | 'open' | 'restored'>('closed');
  const [chosen, setChosen] = useState<Chosen>();
  return (
    <>
      <Button look="secondary" onClick={() => setState('open')}>
        History
      </Button>
      {state === 'restored' && (
        <News tone="success" className="order-last w-full">
          That version was restored. The one that it replaced is in History.
        </News>
      )}
      {state === 'open' && (
        <Dialog title="History" onClose={() => setState('closed')}>
          <Revisions {...subject} onChoose={setChosen} />
          {chosen && (
            <VersionDialog
              subject={subject}
              chosen={chosen}
              onRestored={() => {
                setChosen(undefined);
                setState('restored');
              }}
              onClose={() => setChosen(undefined)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
