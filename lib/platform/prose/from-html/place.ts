import type { Element } from 'hast';
import type { BlockContent } from 'mdast';
import type { Flow } from './flow';
import type { Footnotes } from './footnotes';
import type { Look } from './look';
import type { Losses } from './losses';

/** Where in a page the reading has come to. */
export interface Place {
  source: {
    picture: (src: string) => string | null;
    footnotes: Footnotes;
    losses: Losses;
    /** Reads all that an element holds. */
    read: (parent: Element, place: Place) => void;
  };
  flow: Flow;
  look: Look;
  /** The list whose items come next, with the number of the next one. */
  list?: { level: number; next: number | null; step: number };
}

/** Word's deepest list. Past it, quotations and items are paragraphs. */
export const DEEPEST = 9;

/** Reads what an element holds into a flow of its own, and gives that flow's blocks. */
export function readBlocks(element: Element, place: Place): BlockContent[] {
  place.source.read(element, place);
  return place.flow.finish();
}

/** A place for what a quotation, an item or a cell holds. */
export const within = ({ source, look }: Place, flow: Flow): Place => ({
  source,
  flow,
  look: { ...look, depth: look.depth + 1 },
});
