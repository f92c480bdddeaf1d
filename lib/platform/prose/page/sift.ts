import type { List, Nodes, Paragraph, PhrasingContent, Root } from 'mdast';
import { PIECES } from './pieces';
import { pieceOf, type Place, refuse, type Tag } from './tags';
import { type Block, type Fault, isOnlyTags, pageLink } from './tree';

// Turns what MDX can say into what a page may hold. Of what is refused, the words stay.

const CODE = 'A page cannot hold code.';
const REFERENCE = 'Write a link’s address beside its words.';

const isComment = (code: string): boolean =>
  /^\s*\/\*(?:(?!\*\/)[^])*\*\/\s*$/.test(code);

const isTag = (node: Nodes): node is Tag => node.type.startsWith('mdxJsx');

const standsInSentence = (shape: string): shape is 'fact' | 'phrase' =>
  shape === 'fact' || shape === 'phrase';

const wordsIn = (tag: Tag): Nodes[] =>
  /^(script|style)$/i.test(tag.name ?? '') ? [] : tag.children;

function inlineTag(tag: Tag, place: Place): PhrasingContent[] {
  const { position } = tag;
  if (tag.name === 'br' && tag.attributes.length + tag.children.length === 0)
    return [{ type: 'break', position }];
  const piece = pieceOf(tag, place);
  if (!piece) return inlines(wordsIn(tag), place);
  const { label, shape, isLink = place.inLink } = PIECES[piece.name];
  if (shape === 'fact') return [{ type: shape, ...piece, position }];
  const inner = { ...place, depth: place.depth + 1, inLink: isLink };
  const children = inlines(tag.children, inner);
  if (shape === 'phrase')
    return [{ type: shape, ...piece, children, position }];
  refuse(tag, place, `“${label}” cannot stand within a sentence.`);
  return children;
}

function inlines(nodes: Nodes[], place: Place): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent[] => {
    if (isTag(node)) return inlineTag(node, place);
    if ('url' in node && !pageLink(node.url)) {
      refuse(node, place, `“${node.url}” is not an address that is safe here.`);
      return 'children' in node ? inlines(node.children, place) : [];
    }
    switch (node.type) {
      case 'image':
        // One from another host is drawn as a link.
        return place.inLink && !node.url.startsWith('/')
          ? [{ type: 'text', value: node.alt ?? '' }]
          : [node];
      case 'text':
      case 'break':
      case 'inlineCode':
      case 'footnoteReference':
        return [node];
      case 'emphasis':
      case 'strong':
        return [{ ...node, children: inlines(node.children, place) }];
      case 'link': {
        const children = inlines(node.children, { ...place, inLink: true });
        if (!place.inLink) return [{ ...node, children }];
        refuse(node, place, 'A link cannot be inside another link.');
        return children;
      }
      case 'paragraph':
        return inlines(node.children, place);
      case 'mdxTextExpression':
      case 'mdxFlowExpression':
        // Prettier writes a space so.
        if (/^(' '|" ")$/.test(node.value))
          return [{ type: 'text', value: ' ' }];
        return isComment(node.value)
          ? [{ ...node, type: 'mdxTextExpression' }]
          : refuse(node, place, CODE);
      default: {
        const message = node.type.endsWith('Reference')
          ? REFERENCE
          : 'Only words can stand here.';
        refuse(node, place, message);
        return 'children' in node ? inlines(node.children, place) : [];
      }
    }
  });
}

const bare = (children: PhrasingContent[], { position }: Tag): Paragraph => ({
  type: 'paragraph',
  children,
  data: { bare: true },
  position,
});

function inside(tag: Tag, place: Place): Block[] {
  const words = wordsIn(tag);
  const isProse = tag.type === 'mdxJsxTextElement' && !isOnlyTags(tag.children);
  return isProse ? [bare(inlines(words, place), tag)] : blocks(words, place);
}

function blockTag(tag: Tag, place: Place): Block[] {
  const { position } = tag;
  const kind = Object.entries(PIECES).find(([name]) => name === tag.name)?.[1];
  if (kind && standsInSentence(kind.shape))
    return [bare(inlineTag(tag, place), tag)];
  const piece = pieceOf(tag, place);
  if (!piece || !kind)
    return inside(tag, { ...place, within: undefined }).map((block) =>
      block.type === 'paragraph' ? { ...block, data: undefined } : block,
    );
  if (kind.shape === 'block') return [{ type: 'block', ...piece, position }];

  const inner = { ...place, within: piece.name, depth: place.depth + 1 };
  const children = inside(tag, inner);
  const strays = children.filter(
    (child) =>
      kind.holds &&
      child.type !== 'mdxFlowExpression' &&
      !(child.type === 'box' && child.name === kind.holds),
  );
  for (const stray of strays)
    refuse(stray, place, `This cannot stand directly inside “${kind.label}”.`);
  const held = children.filter((child) => !strays.includes(child));
  return [{ type: 'box', ...piece, children: held, position }, ...strays];
}

/** Items show the numbers that were typed, unless those are all the same. */
function numbered(list: List, { page }: Place): List {
  const typed = list.children.map(({ position }) => {
    const from = position?.start.offset ?? 0;
    return parseInt(page.source.slice(from, from + 10));
  });
  const [first = 1] = typed;
  const countsOn = typed.every((number) => number === first);
  list.children.forEach((item, at) => {
    item.data = { number: countsOn ? first + at : typed[at] };
  });
  return list;
}

function blocks(nodes: Nodes[], place: Place): Block[] {
  const below = { ...place, within: undefined };
  return nodes.flatMap((node): Block[] => {
    if (isTag(node)) return blockTag(node, place);
    switch (node.type) {
      case 'paragraph':
        return isOnlyTags(node.children)
          ? blocks(node.children, place)
          : [{ ...node, children: inlines(node.children, below) }];
      case 'heading':
        return [{ ...node, children: inlines(node.children, below) }];
      case 'blockquote':
      case 'footnoteDefinition':
        return [{ ...node, children: blocks(node.children, below) }];
      case 'list':
        for (const item of node.children)
          item.children = blocks(item.children, below);
        node.data = { loose: [node, ...node.children].some((it) => it.spread) };
        return [node.ordered ? numbered(node, place) : node];
      case 'table':
        for (const cell of node.children.flatMap((row) => row.children))
          cell.children = inlines(cell.children, below);
        return [node];
      case 'thematicBreak':
      case 'code':
        return [node];
      case 'text':
        return [];
      case 'mdxTextExpression':
      case 'mdxFlowExpression':
        return isComment(node.value)
          ? [{ ...node, type: 'mdxFlowExpression' }]
          : refuse(node, place, CODE);
      default:
        return refuse(node, place, node.type === 'mdxjsEsm' ? CODE : REFERENCE);
    }
  });
}

export function sifted(
  { children }: Root,
  source: string,
): { tree: Root; faults: Fault[] } {
  const page = { source, pieces: 0, faults: [] };
  return {
    tree: { type: 'root', children: blocks(children, { page, depth: 0 }) },
    faults: page.faults,
  };
}
