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
  };
  flow: Flow;
  look: Look;
  /** The list whose items come next, with the number of the next one. */
  list?: { level: number; next: number | null; step: number };
}

/** Reads what an element holds into the place's flow, and gives that flow's blocks. */
export type ReadBlocks = (element: Element, place: Place) => BlockContent[];

/** A place for what a quotation, an item or a cell holds. */
export const within = ({ source, look }: Place, flow: Flow): Place => ({
  source,
  flow,
  look: { ...look, depth: look.depth + 1 },
});
