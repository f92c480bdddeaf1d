import type { FootnoteDefinition, Root } from 'mdast';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';
import { Flow } from './from-html/flow';
import { Footnotes } from './from-html/footnotes';
import { mendLibreOffice } from './from-html/libre-office';
import { PLAIN } from './from-html/look';
import { Losses } from './from-html/losses';
import { readChildren } from './from-html/read';
import { shallow } from './from-html/shallow';

interface Options {
  /** Gives the figure's url for an `<img src>`, or null to leave the picture out. */
  picture?: (src: string) => string | null;
}

const parser = unified().use(rehypeParse);

/** The structure of any program's or page's HTML as prose, and in plain words what was not kept. */
export function proseFromHtml(
  html: string,
  { picture = () => null }: Options = {},
): { tree: Root; notes: string[] } {
  const page = parser.parse(shallow(html));
  mendLibreOffice(page);
  const source = {
    picture,
    footnotes: new Footnotes(page),
    losses: new Losses(),
    read: readChildren,
  };
  const flow = new Flow();
  readChildren(page, { source, flow, look: PLAIN });
  const blocks = flow.finish();

  const definitions: FootnoteDefinition[] = [];
  for (const [body, identifier] of source.footnotes.cited) {
    const note = new Flow({ flush: true });
    readChildren(body, {
      source,
      flow: note,
      look: { ...PLAIN, depth: 1, inNote: true },
    });
    definitions.push({
      type: 'footnoteDefinition',
      identifier,
      label: identifier,
      children: note.finish(),
    });
  }
  // That rule only parted the text from its notes.
  if (definitions.length > 0 && blocks.at(-1)?.type === 'thematicBreak')
    blocks.pop();

  return {
    tree: { type: 'root', children: [...blocks, ...definitions] },
    notes: source.losses.inWords(),
  };
}
