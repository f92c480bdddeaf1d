import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { IconButton } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { TextButton } from '@/components/ui/text-button';
import type { Entry } from '@/lib/features/lessons/outline';
import { routes } from '@/lib/shared/routes';
import { counted } from '@/lib/shared/text/counted';

interface OutlineRowProps {
  program: string;
  entry: Entry;
  onEdit: () => void;
  onUp?: () => void;
  onDown?: () => void;
}

function dueIn({ dueDays }: Entry): string {
  if (dueDays === null) return 'No due date';
  if (dueDays === 0) return 'Due on the day a class starts';
  return `Due ${counted(dueDays, 'day')} after a class starts`;
}

export function OutlineRow({
  program,
  entry,
  onEdit,
  onUp,
  onDown,
}: OutlineRowProps): ReactNode {
  const { kind, id, title, draft } = entry;
  const isLesson = kind === 'lesson';
  const edit = isLesson ? 'Edit' : 'Set the due date';
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 px-4 py-2 wrap-anywhere">
      <div className="min-w-0 flex-[1_1_16rem] leading-snug">
        {isLesson ? (
          <Link
            dir="auto"
            href={routes.lesson(program, id)}
            className="block py-2.5 link"
          >
            {title}
          </Link>
        ) : (
          <p className="py-2.5">Written work: {title}</p>
        )}
        <p className="-mt-1 pb-1 text-base text-muted">
          {draft && <Badge>Draft</Badge>} {dueIn(entry)}
        </p>
      </div>
      <div className="-ml-1 flex items-center gap-2">
        <TextButton aria-label={`${edit}: ${title}`} onClick={onEdit}>
          {edit}
        </TextButton>
        {/* At either end they stay, so that the keyboard's focus does. */}
        {isLesson && (
          <>
            <IconButton
              label={`Move up: ${title}`}
              aria-disabled={!onUp}
              className="aria-disabled:opacity-30"
              onClick={onUp}
            >
              <ArrowUp />
            </IconButton>
            <IconButton
              label={`Move down: ${title}`}
              aria-disabled={!onDown}
              className="aria-disabled:opacity-30"
              onClick={onDown}
            >
              <ArrowDown />
            </IconButton>
          </>
        )}
      </div>
    </li>
  );
}
