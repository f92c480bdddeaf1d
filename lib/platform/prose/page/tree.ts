import type {} from 'remark-mdx';
import type {
  BlockContent,
  DefinitionContent,
  Node,
  Nodes,
  PhrasingContent,
} from 'mdast';
import { linkTarget } from '../link-target';
import type { PieceName } from './pieces';

export type Settings = Record<string, string>;

export interface Piece {
  name: PieceName;
  settings: Settings;
}

export type Block = BlockContent | DefinitionContent;

interface PieceNode<Shape extends string> extends Node, Piece {
  type: Shape;
}

export interface Box extends PieceNode<'box'> {
  children: Block[];
}

export interface Phrase extends PieceNode<'phrase'> {
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface BlockContentMap {
    block: PieceNode<'block'>;
    box: Box;
  }
  interface PhrasingContentMap {
    fact: PieceNode<'fact'>;
    phrase: Phrase;
  }
  interface RootContentMap {
    block: PieceNode<'block'>;
    box: Box;
    fact: PieceNode<'fact'>;
    phrase: Phrase;
  }
  interface ParagraphData {
    /** MDX draws no `<p>` around a lone piece, or around words on the same line as their box's tags. */
    bare?: boolean;
  }
}

export interface Fault {
  line: number;
  message: string;
}

export const isPiece = (node: Nodes): node is Extract<Nodes, Piece> =>
  'settings' in node;

export const lineOf = ({ position }: Pick<Node, 'position'>): number =>
  position?.start.line ?? 1;

/** Where a page's link leads, or null if it is not safe to follow. */
export function pageLink(url: string): string | null {
  if (url.startsWith('#')) return url;
  const target = linkTarget(url);
  return target && /^https?:\/\//.test(url) ? url : target;
}

/** Whether MDX would see only tags here, and so no paragraph. */
export const isOnlyTags = (nodes: PhrasingContent[]): boolean =>
  nodes.every((node) =>
    node.type === 'text'
      ? /^[ \t\r\n]*$/.test(node.value)
      : isPiece(node) || /^mdx/.test(node.type),
  );
