import { type Components, toJsxRuntime } from 'hast-util-to-jsx-runtime';
import type { ComponentProps, ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { MemberLink } from '@/components/ui/member-link';
import { drawProse, type Written } from '@/lib/platform/prose/draw';
import { NoteReader } from './note-reader';
import { FramedTable, Picture } from './parts';
import { VideoPlayer } from './video-player';

interface ParagraphProps extends ComponentProps<'p'> {
  'data-embed'?: string;
  'data-service'?: string;
  'data-href'?: string;
}

const COMPONENTS: Partial<Components> = {
  a: (props) =>
    /^[#/]/.test(props.href ?? '') ? (
      <a {...props} className="link" />
    ) : (
      <MemberLink {...props} />
    ),
  p: ({
    'data-embed': embed,
    'data-service': service = '',
    'data-href': href = '',
    ...props
  }: ParagraphProps) =>
    embed ? <VideoPlayer {...{ embed, service, href }} /> : <p {...props} />,
  img: Picture,
  table: FramedTable,
};

/** What someone wrote, as everyone reads it. */
export default function Prose(written: Written): ReactNode {
  const drawn = toJsxRuntime(drawProse(written), {
    Fragment,
    jsx,
    jsxs,
    components: COMPONENTS,
  });
  return <NoteReader>{drawn}</NoteReader>;
}
