import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { RecordCard, RecordList } from '@/components/ui/record-card';
import { Empty } from '@/components/ui/states';
import type { LibraryText } from '@/lib/platform/library/records';
import { libraryPath } from '@/lib/shared/citations/span';

interface TextListProps {
  texts: LibraryText[];
  /** What stands under each. */
  children?: (text: LibraryText) => ReactNode;
}

export function TextList({ texts, children }: TextListProps): ReactNode {
  if (texts.length === 0) return <Empty>There are no texts here yet.</Empty>;
  return (
    <RecordList>
      {texts.map((text) => (
        <RecordCard
          key={text.id}
          title={
            <a href={libraryPath(text.id)} className="link">
              {text.title}
            </a>
          }
          badge={text.membersOnly && <Badge>For members</Badge>}
          detail={<span className="line-clamp-2">{text.credit}</span>}
        >
          {children?.(text)}
        </RecordCard>
      ))}
    </RecordList>
  );
}
