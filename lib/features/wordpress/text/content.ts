import type { Image, Nodes, Paragraph, PhrasingContent, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Picture } from '@/lib/features/pictures/picture';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { figureUrl } from '@/lib/platform/prose/figure';
import { writeProse } from '@/lib/platform/prose/write';

/** Stored pictures, by their address on the old site. */
export type Found = Map<string, Picture>;

export const paragraphOf = (value: string): Paragraph => ({
  type: 'paragraph',
  children: [{ type: 'text', value }],
});

export function picturesOf(tree: Root): string[] {
  const addresses = new Set<string>();
  visit(tree, 'image', ({ url }) => void addresses.add(url));
  return [...addresses];
}

const wordsFor = ({ alt, title }: Image): string[] =>
  [...new Set([alt?.trim(), title?.trim()])].flatMap((words) => words || []);

/** A picture that is missing leaves its description and caption. */
function withPictures(source: Root, found: Found): Root {
  const tree = structuredClone(source);
  visit(tree, 'paragraph', (paragraph, at, parent) => {
    const [image] = paragraph.children;
    if (image?.type !== 'image' || !parent || at === undefined) return;
    const picture = found.get(image.url);
    if (picture) return void (image.url = figureUrl(picture));
    paragraph.children = wordsFor(image)
      .flatMap((value): PhrasingContent[] => [
        { type: 'break' },
        { type: 'text', value },
      ])
      .slice(1);
    if (paragraph.children.length > 0) return;
    parent.children.splice(at, 1);
    return at;
  });
  return tree;
}

const BETWEEN: Partial<Record<Nodes['type'], string>> = {
  root: '\n\n',
  blockquote: '\n\n',
  footnoteDefinition: '\n',
  listItem: '\n',
  table: '\n',
  tableRow: ' | ',
};

/** Every word, with the addresses of links and the numbers of lists and notes. */
function plain(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'break') return '\n';
  if (node.type === 'image') return wordsFor(node).join('\n');
  if (node.type === 'footnoteReference') return `[${node.identifier}]`;
  if (!('children' in node)) return '';
  const parts = node.children.map(plain);
  if (node.type === 'list')
    return parts
      .map((part, at) =>
        node.ordered ? `${(node.start ?? 1) + at}. ${part}` : `• ${part}`,
      )
      .join('\n');
  const text = parts.join(BETWEEN[node.type] ?? '');
  if (node.type === 'footnoteDefinition') return `[${node.identifier}] ${text}`;
  return node.type === 'link' && node.url !== text && node.url[0] !== '/'
    ? `${text} (${node.url})`
    : text;
}

export function contentOf(
  tree: Root,
  found: Found,
): { content: string; markdown: boolean } {
  const content = writeProse(withPictures(tree, found)).trimEnd();
  return isTooIntricate(content)
    ? { content: plain(tree).trimEnd(), markdown: false }
    : { content, markdown: true };
}

export function firstWords(tree: Root): string {
  return tree.children.map(plain).find((text) => text.trim()) ?? '';
}
