import { type ReactNode, useState } from 'react';
import { CitedText } from '@/components/library/cited-text';
import { LocalTime } from '@/components/ui/local-time';
import { Failed } from '@/components/ui/states';
import { TextButton } from '@/components/ui/text-button';
import type { ShownRemark } from '@/lib/features/mentoring/schema';
import type { PagedList } from '@/lib/platform/http/use-api';

const SHOWN_AT_FIRST = 3;

interface RemarkListProps {
  label: string;
  list: PagedList<ShownRemark>;
  action?: (remark: ShownRemark) => ReactNode;
}

/** Oldest first, as a conversation is read, with all but the last few folded away. */
export function RemarkList({
  label,
  list,
  action,
}: RemarkListProps): ReactNode {
  const { items = [], error, hasMore } = list;
  const [all, setAll] = useState(false);
  const shown = all ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {(hasMore || shown.length < items.length) && (
        <div>
          <TextButton
            aria-busy={list.loadingMore}
            onClick={all ? list.loadMore : () => setAll(true)}
          >
            Show earlier ones
          </TextButton>
        </div>
      )}
      {error && (
        <Failed
          message={`${label} could not be loaded.`}
          onRetry={list.refresh}
        />
      )}
      {shown.length > 0 && (
        <ol aria-label={label} className="flex flex-col gap-3">
          {shown.toReversed().map((remark) => (
            <li
              key={remark.id}
              className={`rounded px-4 py-3 ${remark.mine ? 'border border-line' : 'bg-tint'}`}
            >
              <p className="text-base text-muted">
                <bdi>{remark.mine ? 'You' : remark.name}</bdi> ·{' '}
                <LocalTime at={remark.at} />
              </p>
              <p dir="auto" className="typed">
                <CitedText>{remark.text}</CitedText>
              </p>
              {action?.(remark)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
