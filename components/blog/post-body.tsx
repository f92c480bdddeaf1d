import { Children, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import { LinkedText } from '@/components/ui/linked-text';
import { MemberLink } from '@/components/ui/member-link';
import { isTooIntricate } from '@/lib/features/blog/markdown';
import type { Writing } from '@/lib/features/blog/post';
import { webAddress } from '@/lib/shared/text/web-address';

/** The parser never sees these, so HTML, code and the rest stay as they were typed. */
const LEFT_AS_TEXT = [
  'characterReference',
  'codeFenced',
  'codeIndented',
  'codeText',
  'definition',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'setextUnderline',
];

function simpleMarkdown(this: { data: () => object }): void {
  Object.assign(this.data(), {
    micromarkExtensions: [{ disable: { null: LEFT_AS_TEXT } }],
  });
}

function block(
  Tag: 'p' | 'li' | 'h2' | 'h3',
): (props: { children?: ReactNode }) => ReactNode {
  return function Block({ children }) {
    return (
      <Tag dir="auto">
        {Children.map(children, (child) =>
          typeof child === 'string' ? <LinkedText>{child}</LinkedText> : child,
        )}
      </Tag>
    );
  };
}

const COMPONENTS: Components = {
  // The title is the page's one top heading.
  h1: block('h2'),
  h2: block('h2'),
  h3: block('h3'),
  h4: block('h3'),
  h5: block('h3'),
  h6: block('h3'),
  p: block('p'),
  li: block('li'),
  a: ({ href, children }) =>
    href ? <MemberLink href={href}>{children}</MemberLink> : children,
};

const safeAddress = (url: string): string | null =>
  /^(mailto:|\/(?![/\\]))/i.test(url) ? url : webAddress(url);

export default function PostBody({
  content,
  markdown,
}: Pick<Writing, 'content' | 'markdown'>): ReactNode {
  if (!markdown || isTooIntricate(content)) {
    return (
      <p className="typed">
        <LinkedText>{content}</LinkedText>
      </p>
    );
  }
  return (
    <div className="post-body">
      <Markdown
        remarkPlugins={[simpleMarkdown, remarkBreaks]}
        components={COMPONENTS}
        urlTransform={safeAddress}
      >
        {content}
      </Markdown>
    </div>
  );
}
