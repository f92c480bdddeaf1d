import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import type { ComponentProps, ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { NoteReader } from '@/components/prose/note-reader';
import { FramedTable, Picture } from '@/components/prose/parts';
import { VideoPlayer } from '@/components/prose/video-player';
import { readContent } from '@/lib/platform/content/read';
import { readFinder } from '@/lib/platform/library/shelf';
import { linkCitations } from '@/lib/platform/prose/citations';
import { choicesIn } from '@/lib/platform/prose/page/choices';
import { drawPage } from '@/lib/platform/prose/page/draw';
import { parsePage } from '@/lib/platform/prose/page/parse';
import { PIECE_COMPONENTS } from './pieces';
import { ProseLink } from './prose-link';

const components = {
  ...PIECE_COMPONENTS,
  a: ProseLink,
  table: FramedTable,
  Picture,
  Video: (video: ComponentProps<typeof VideoPlayer>) => (
    <VideoPlayer {...video} rel="noreferrer" />
  ),
};

/** A stored body. It is safe for any text, whether or not that was ever checked. */
export async function PageBody({ body }: { body: string }): Promise<ReactNode> {
  const choices = choicesIn(await readContent());
  const { drawing, hasNotes } = drawPage(parsePage(body).tree, choices);
  linkCitations(drawing, await readFinder());
  const drawn = toJsxRuntime(drawing, { Fragment, jsx, jsxs, components });
  return hasNotes ? <NoteReader className="prose">{drawn}</NoteReader> : drawn;
}
