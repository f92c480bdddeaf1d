import type { Element, ElementContent } from 'hast';
import type { FootnoteDefinition, Nodes, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { element } from './markup';

export interface Notes {
  /** The number in the text, which leads to its note. */
  reference(identifier: string): Element;
  /** The list that follows the text. Call it last. */
  section(draw: (node: Nodes) => ElementContent[]): Element[];
}

/** Notes are numbered as they are first cited. One that nothing cites comes last, and is not lost. */
export function notesOf(tree: Root): Notes {
  const written: FootnoteDefinition[] = [];
  visit(tree, 'footnoteDefinition', (note) => void written.push(note));
  const cited: FootnoteDefinition[] = [];

  function item(
    note: FootnoteDefinition,
    number: number,
    blocks: ElementContent[],
  ): Element {
    const back = element(
      'a',
      {
        href: `#cite-${number}`,
        role: 'doc-backlink',
        ariaLabel: `Return to note ${number} in the text`,
      },
      ['Return'],
    );
    const children = cited.includes(note) ? [...blocks, back] : blocks;
    return element(
      'li',
      { id: `note-${number}`, value: String(number) },
      children,
    );
  }

  return {
    reference(identifier) {
      const note = written.find((each) => each.identifier === identifier);
      const isFirst = note && !cited.includes(note);
      if (isFirst) cited.push(note);
      const number = cited.findIndex((each) => each === note) + 1;
      const link = {
        href: `#note-${number}`,
        id: isFirst ? `cite-${number}` : undefined,
        role: 'doc-noteref',
        ariaLabel: `Note ${number}`,
      };
      return element('sup', {}, [element('a', link, [String(number)])]);
    },
    section(draw) {
      if (written.length === 0) return [];
      const items: Element[] = [];
      const add = (note: FootnoteDefinition): number =>
        items.push(item(note, items.length + 1, note.children.flatMap(draw)));
      // A note may cite another, so this list can grow as it is read.
      for (const note of cited) add(note);
      written.filter((note) => !cited.includes(note)).forEach(add);
      const style = `--digits:${String(items.length).length}`;
      return [
        element('section', { role: 'doc-endnotes', ariaLabel: 'Notes' }, [
          element('ol', { style }, items),
        ]),
      ];
    },
  };
}
