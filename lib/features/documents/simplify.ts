import { writeDrawing } from './drawings';
import { addressOf, Fields } from './fields';
import { itemCounter } from './numbering';
import type { Package } from './package';
import { cssOf, kindOf } from './paragraph-shape';
import type { Part, Parts } from './parts';
import { marksOf, Runs, textIn } from './runs';
import { isOn, overlaid, type Settings, styleReader } from './styles';
import { writeTablePart } from './tables';
import { childOf, contentOf, valueOf, type Xml } from './xml';

/** Where in a paragraph the writing has come to. */
interface Line {
  part: Part;
  runs: Runs;
  settings: Settings;
  href?: string;
}

/**
 * Rewrites a document with only what prose can hold, in the few forms that mammoth keeps whole.
 * By itself it would lose the numbers of lists, indents, the marks that styles give, and some fields.
 */
export class Simplifier {
  /** The words of the first paragraph in the Title style. */
  title = '';
  private readonly styleOf;
  private readonly itemOf;
  private readonly notes;
  private readonly fields = new Fields();
  private readonly cited = new Set<string>();

  constructor(
    private readonly parts: Parts,
    private readonly out: Package,
  ) {
    this.styleOf = styleReader(parts.styles);
    this.itemOf = itemCounter(parts.numbering);
    this.notes = new Map(
      [parts.footnotes, parts.endnotes].flatMap((part) =>
        part.xml.children.map((xml) => [
          `${xml.name}Reference ${xml.attributes.id}`,
          { xml, part },
        ]),
      ),
    );
  }

  blocks(parent: Xml, part: Part): string {
    return contentOf(parent)
      .map((node) => {
        if (this.out.leavesOut(node)) return '';
        if (node.name === 'w:p') return this.paragraph(node, part);
        if (node.name.endsWith('Pr')) return '';
        const content = (): string => this.blocks(node, part);
        return /^w:t(bl|r|c)$/.test(node.name)
          ? writeTablePart(node, this.out, content)
          : content();
      })
      .join('');
  }

  private paragraph(paragraph: Xml, part: Part): string {
    const properties = childOf(paragraph, 'w:pPr');
    const style = this.styleOf(valueOf(properties, 'w:pStyle'));
    const settings = overlaid(style.paragraph, properties);
    const kind = kindOf(style, settings);
    // Its words run on into the next paragraph.
    const joined = this.out.leavesOut(
      childOf(childOf(properties, 'w:rPr'), 'w:del'),
    );
    const item = joined ? null : this.itemOf(properties, style);

    const runs = new Runs(this.out);
    if (item) runs.addText(item.marker, '<w:rStyle w:val="SMarker"/>');
    // The site has its own look for headings, quotations and captions.
    const plain = !/^h|Quote|Caption/.test(kind);
    this.inline(paragraph, {
      part,
      runs,
      settings: plain ? style.run : new Map(),
    });
    this.fields.endParagraph();
    if (kind === 'nav') {
      this.out.omissions.add('contents');
      return '';
    }
    if (kind === 'h1.MsoTitle') this.title ||= runs.words().trim();

    const id = this.out.styleFor(`${kind}[style='${cssOf(settings, item)}']`);
    const mark = joined ? '<w:rPr><w:del/></w:rPr>' : '';
    return this.out.element(
      'w:p',
      `<w:pPr><w:pStyle w:val="${id}"/>${mark}</w:pPr>${runs.toXml()}`,
    );
  }

  private inline(parent: Xml, line: Line): void {
    for (const node of contentOf(parent)) {
      if (this.out.leavesOut(node) || node.name.endsWith('Pr')) continue;
      if (node.name === 'w:r') this.run(node, line);
      else
        this.inline(node, {
          ...line,
          href: addressOf(node, line.part) ?? line.href,
        });
    }
  }

  private run(run: Xml, line: Line): void {
    const { part, runs } = line;
    const properties = childOf(run, 'w:rPr');
    const style = this.styleOf(valueOf(properties, 'w:rStyle'));
    const settings = overlaid(
      new Map([...line.settings, ...style.run]),
      properties,
    );
    const content = run.children.flatMap((node) =>
      node.name === 'mc:AlternateContent' ? contentOf(node) : node,
    );

    for (const node of content) {
      this.fields.follow(node);
      if (!this.fields.shows || this.out.leavesOut(node)) continue;
      const text = textIn(node);
      const href = line.href ?? this.fields.href;
      if (isOn(settings, 'w:vanish')) {
        if (text?.trim()) this.out.omissions.add('hidden');
      } else if (text) {
        // A link's colour and line are no loss.
        if (href || style.names.includes('hyperlink'))
          for (const name of ['w:color', 'w:u']) settings.delete(name);
        runs.addText(text, marksOf(settings, this.out), href);
      } else if (/^w:(drawing|pict|object)$/.test(node.name))
        runs.addXml(
          writeDrawing(node, part, this.out, (box) => this.blocks(box, part)),
        );
      else if (node.name === 'w:sym') runs.addXml(this.out.symbol(node));
      else if (node.name === 'w:ruby')
        this.inline(childOf(node, 'w:rubyBase'), line);
      else if (part === this.parts.document) runs.addXml(this.note(node));
    }
  }

  private note({ name, attributes }: Xml): string {
    const key = `${name} ${attributes.id}`;
    const note = this.notes.get(key);
    if (!note) return '';
    this.cited.add(name);
    if (this.cited.size > 1) this.out.omissions.add('endnote');
    return this.out.note(key, () => this.blocks(note.xml, note.part));
  }
}
