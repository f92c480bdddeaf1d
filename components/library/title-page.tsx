import type { ReactNode } from 'react';
import type { Opening } from '@/lib/features/library/schema';
import { citationOf } from '@/lib/features/library/wording';
import { refOf } from '@/lib/shared/citations/span';
import { Contents } from './contents';
import { Credit } from './credit';
import { LibraryFrame } from './library-frame';
import { PassageList } from './passage-list';
import { TurnPage } from './turn-page';

/** The credit, the contents and the first few pages of a text. */
export function TitlePage(opening: Opening): ReactNode {
  const { text, passages, next } = opening;
  const first = passages.find(({ key }) => key > 0)?.key;
  return (
    <LibraryFrame text={text}>
      <div>
        <Credit text={text} />
        {first && (
          <p className="text-base text-muted print:hidden">
            To cite it on this site, write{' '}
            <bdi>“{citationOf(text, refOf(first, text.chapters))}”</bdi>.
          </p>
        )}
      </div>
      <Contents {...opening} />
      <hr className="mx-auto w-24 border-gold print:hidden" />
      <PassageList text={text} passages={passages} />
      <TurnPage next={next} />
    </LibraryFrame>
  );
}
