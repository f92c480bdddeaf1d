import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import { LinkedText } from '@/components/ui/linked-text';
import { MemberLink } from '@/components/ui/member-link';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import type { Writing } from '@/lib/features/blog/post';
import { linkFinder, type Piece } from '@/lib/shared/text/find-links';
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

/** As much of a syntax tree's node as is used here. */
interface TreeNode {
  type: string;
  tagName?: string;
  value?: string;
  properties?: object;
  children?: TreeNode[];
}

/** The title is the page's one top heading. */
const BLOCKS: Record<string, string> = {
  h1: 'h2',
  h2: 'h2',
  h3: 'h3',
  h4: 'h3',
  h5: 'h3',
  h6: 'h3',
  p: 'p',
  li: 'li',
};

const nodeOf = (piece: Piece): TreeNode =>
  typeof piece === 'string'
    ? { type: 'text', value: piece }
    : {
        type: 'element',
        tagName: 'a',
        properties: { href: piece.href },
        children: [nodeOf(piece.text)],
      };

/** One pass over the whole post, so that its paragraphs share one allowance of links. */
function blocksAndLinks(): (tree: TreeNode) => void {
  return (tree) => {
    const findLinks = linkFinder();
    function finish(node: TreeNode): TreeNode[] {
      if (node.type === 'text') return findLinks(node.value ?? '').map(nodeOf);
      const tagName = BLOCKS[node.tagName ?? ''];
      if (tagName)
        Object.assign(node, { tagName, properties: { dir: 'auto' } });
      if (node.tagName !== 'a') node.children = node.children?.flatMap(finish);
      return [node];
    }
    finish(tree);
  };
}

const COMPONENTS: Components = {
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
        rehypePlugins={[blocksAndLinks]}
        components={COMPONENTS}
        urlTransform={safeAddress}
      >
        {content}
      </Markdown>
    </div>
  );
}
