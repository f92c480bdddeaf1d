import { type Components, toJsxRuntime } from 'hast-util-to-jsx-runtime';
import type { ComponentProps, ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { MemberLink } from '@/components/ui/member-link';
import { sourceSet } from '@/lib/features/pictures/picture';
import { drawProse, type Written } from '@/lib/platform/prose/draw';
import { NoteReader } from './note-reader';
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
  img: ({ src, alt, width, height }) => (
    <img
      {...{ src, width, height }}
      alt={alt}
      srcSet={sourceSet({ url: String(src), width: Number(width) })}
      sizes="(min-width: 720px) 680px, 100vw"
      loading="lazy"
    />
  ),
  // It takes the focus so that a keyboard can scroll it.
  table: (props) => (
    <div role="group" aria-label="Table" tabIndex={0} className="table-frame">
      <table {...props} />
    </div>
  ),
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
