import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { CitedReading } from '@/lib/features/library/schema';
import { Credit } from './credit';
import { LibraryFrame } from './library-frame';
import { PassageList } from './passage-list';
import { PassageTools } from './passage-tools';
import { TurnPage } from './turn-page';

/** `url` is its whole address, to copy and to print. */
export function ReadingPage({
  text,
  citation,
  url,
  passages,
  previous,
  next,
  context,
  cutShort,
  citedBy,
}: CitedReading & { url: string }): ReactNode {
  return (
    <LibraryFrame text={text} citation={citation}>
      <PassageList text={text} passages={passages} />
      {cutShort && (
        <Notice>This is as much as one page holds. The rest follows.</Notice>
      )}
      <TurnPage previous={previous} next={next} />
      <div className="-mt-4 flex flex-wrap items-center gap-x-5 print:hidden">
        <PassageTools key={url} citation={citation} url={url} />
        {context && (
          <a href={context} className="min-h-11 px-1 py-2.5 text-base link">
            Read it in context
          </a>
        )}
      </div>
      {citedBy.length > 0 && (
        <section className="library-links print:hidden">
          <h2 className="mb-2 text-xl">Cited in</h2>
          {citedBy.map(({ label, href }) => (
            <a key={href} href={href} dir="auto">
              {label}
            </a>
          ))}
        </section>
      )}
      <div className="break-inside-avoid">
        <Credit text={text} />
        <p className="hidden text-sm wrap-anywhere text-muted print:block">
          {url}
        </p>
      </div>
    </LibraryFrame>
  );
}
