import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx-jsx';
import { LIMITS } from '@/lib/shared/limits';
import { holderOf, type PieceName, pieceNamed, PIECES } from './pieces';
import { type Fault, lineOf, type Piece, type Settings } from './tree';

export type Tag = MdxJsxFlowElement | MdxJsxTextElement;

/** Where a node stands, and what the whole page has shown so far. */
export interface Place {
  page: { source: string; pieces: number; faults: Fault[] };
  /** The piece that directly holds it. */
  within?: PieceName;
  depth: number;
  inLink?: boolean;
}

export function refuse(
  node: Parameters<typeof lineOf>[0],
  { page }: Place,
  message: string,
): [] {
  page.faults.push({ line: lineOf(node), message });
  return [];
}

function settingsOf(tag: Tag, name: PieceName, place: Place): Settings {
  const { label, settings = {} } = PIECES[name];
  return Object.fromEntries(
    tag.attributes.flatMap((attribute) => {
      if (!('name' in attribute) || typeof attribute.value !== 'string')
        return refuse(
          attribute,
          place,
          `The settings of “${label}” must be plain words in quotation marks.`,
        );
      return Object.hasOwn(settings, attribute.name)
        ? [[attribute.name, attribute.value]]
        : refuse(
            attribute,
            place,
            `“${label}” has no setting called “${attribute.name}”.`,
          );
    }),
  );
}

function objectionTo(
  tag: Tag,
  name: PieceName,
  place: Place,
): string | undefined {
  const { label, shape, isLink } = PIECES[name];
  const holder = holderOf(name);
  if (++place.page.pieces > LIMITS.pagePieces)
    return `A page can have up to ${LIMITS.pagePieces} pieces.`;
  if (place.depth >= LIMITS.pieceDepth)
    return `Pieces can lie up to ${LIMITS.pieceDepth} deep inside each other.`;
  if (holder && holder !== place.within)
    return `“${label}” must be inside “${PIECES[holder].label}”.`;
  if (isLink && place.inLink) return 'A link cannot be inside another link.';
  if (tag.children.length > 0 && (shape === 'block' || shape === 'fact'))
    return `“${label}” cannot hold any text.`;
  return undefined;
}

/** The piece that a tag names, if it may stand here. */
export function pieceOf(tag: Tag, place: Place): Piece | undefined {
  const name = pieceNamed(tag.name);
  const objection = name
    ? objectionTo(tag, name, place)
    : /^[A-Z]/.test(tag.name ?? '')
      ? `There is no piece called “${tag.name}”.`
      : `A page cannot hold HTML, such as <${tag.name ?? ''}>.`;
  if (objection) refuse(tag, place, objection);
  return name && !objection
    ? { name, settings: settingsOf(tag, name, place) }
    : undefined;
}
