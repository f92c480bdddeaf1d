import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { lazyPart } from '@/components/ui/lazy-part';
import { News } from '@/components/ui/news';
import { Loaded } from '@/components/ui/states';
import { lessonPath } from '@/lib/features/lessons/client';
import { type Entry, keyOf } from '@/lib/features/lessons/outline';
import type { LessonView } from '@/lib/features/lessons/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useAction } from '@/lib/platform/http/use-action';
import { useApi } from '@/lib/platform/http/use-api';
import type { Paged } from '@/lib/shared/paging';
import { DueDialog } from './due-dialog';
import { OutlineRow } from './outline-row';

const LessonForm = lazyPart(() => import('./lesson-form'));

export function Outline({
  program,
  books,
}: {
  program: string;
  books: string[];
}): ReactNode {
  const path = `/api/lessons/${program}`;
  const outline = useApi<Paged<Entry>>(path);
  const [open, setOpen] = useState<{ lesson?: LessonView; work?: Entry }>();
  const [news, setNews] = useState('');
  const action = useAction(async (work: () => Promise<unknown>) => {
    setNews('');
    await work().finally(() => outline.mutate());
  });

  const edit = (entry: Entry): Promise<void> =>
    action.run(async () =>
      setOpen(
        entry.kind === 'work'
          ? { work: entry }
          : {
              lesson: await callApi<LessonView>(
                'GET',
                lessonPath(program, entry.id),
              ),
            },
      ),
    );

  function move(entry: Entry, before?: Entry): void {
    if (action.busy) return;
    void action.run(() =>
      callApi('PATCH', path, {
        item: keyOf(entry),
        before: before ? keyOf(before) : null,
      }),
    );
  }

  function close(): void {
    setOpen(undefined);
    // A try that got no answer may have been saved.
    void outline.mutate();
  }

  async function onSaved(words: string): Promise<void> {
    await outline.mutate();
    setNews(words);
    setOpen(undefined);
  }

  return (
    <>
      <Button
        className="self-start"
        onClick={() => action.run(async () => setOpen({}))}
      >
        New lesson
      </Button>
      {news && <News tone="success">{news}</News>}
      {action.error && <News tone="error">{action.error.message}</News>}
      <Loaded from={outline}>
        {({ items }) => (
          <ol
            aria-label="Lessons and work"
            aria-busy={action.busy}
            className="divide-y divide-line card"
          >
            {items.map((entry, at) => (
              <OutlineRow
                key={keyOf(entry)}
                program={program}
                entry={entry}
                onEdit={() => edit(entry)}
                onUp={at > 0 ? () => move(entry, items[at - 1]) : undefined}
                onDown={
                  at < items.length - 1
                    ? () => move(entry, items[at + 2])
                    : undefined
                }
              />
            ))}
          </ol>
        )}
      </Loaded>
      {open?.work && (
        <DueDialog
          program={program}
          work={open.work}
          onSaved={onSaved}
          onClose={close}
        />
      )}
      {open && !open.work && (
        <LessonForm
          program={program}
          lesson={open.lesson}
          books={books}
          onSaved={onSaved}
          onClose={close}
        />
      )}
    </>
  );
}
