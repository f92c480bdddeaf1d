import { writeDrawing } from './drawings';
import { addressIn, Fields } from './fields';
import { itemCounter } from './numbering';
import type { Omission } from './omissions';
import type { Package } from './package';
import { cssOf, kindOf } from './paragraph-shape';
import type { Part, Parts } from './parts';
import { marksOf, Runs, textIn } from './runs';
import { isOn, overlaid, type Settings, styleReader } from './styles';
import {
  childOf,
  childrenOf,
  escaped,
  NOTHING,
  valueOf,
  type Xml,
} from './xml';

const LEFT_OUT = new Map<string, Omission>([
  ['w:del', 'deletion'],
  ['w:moveFrom', 'deletion'],
  ['w:commentReference', 'comment'],
  ['w:altChunk', 'object'],
  ['m:oMath', 'equation'],
]);

/** Where in a paragraph the writing has come to. */
interface Line {
  part: Part;
  runs: Runs;
  settings: Settings;
  href?: string;
}

/** Word writes a drawing twice, for new programs and for old. Of anything else, the old form is the plain one. */
function contentOf(node: Xml): Xml[] {
  if (node.name !== 'mc:AlternateContent') return node.children;
  const choice = childOf(node, 'mc:Choice');
  const drawn = childOf(choice, 'w:drawing') !== NOTHING;
  return (drawn ? choice : childOf(node, 'mc:Fallback')).children;
}

const has = (parent: Xml, name: string): boolean =>
  childOf(parent, name) !== NOTHING;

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
        if (this.isLeftOut(node)) return '';
        if (node.name === 'w:p') return this.paragraph(node, part);
        if (node.name === 'w:tbl')
          return this.wrap('w:tbl', this.blocks(node, part));
        if (node.name === 'w:tr') return this.row(node, part);
        if (node.name === 'w:tc') return this.cell(node, part);
        return node.name.endsWith('Pr') ? '' : this.blocks(node, part);
      })
      .join('');
  }

  private wrap(name: string, content: string): string {
    this.out.spend(1);
    return `<${name}>${content}</${name}>`;
  }

  private isLeftOut({ name }: Xml): boolean {
    const omission = LEFT_OUT.get(name);
    if (omission) this.out.omissions.add(omission);
    if (name === 'w:ins') this.out.omissions.add('insertion');
    return omission !== undefined;
  }

  private row(row: Xml, part: Part): string {
    const properties = childOf(row, 'w:trPr');
    if (this.isLeftOut(childOf(properties, 'w:del'))) return '';
    const skipped = Math.min(
      63,
      Number(valueOf(properties, 'w:gridBefore')) || 0,
    );
    const before = Array.from({ length: skipped }, () => this.wrap('w:tc', ''));
    return this.wrap('w:tr', before.join('') + this.blocks(row, part));
  }

  private cell(cell: Xml, part: Part): string {
    const properties = childOf(cell, 'w:tcPr');
    const columns = Math.trunc(Number(valueOf(properties, 'w:gridSpan'))) || 1;
    const merge = has(properties, 'w:vMerge')
      ? `<w:vMerge w:val="${valueOf(properties, 'w:vMerge') === 'restart' ? 'restart' : 'continue'}"/>`
      : '';
    const span =
      columns > 1 ? `<w:gridSpan w:val="${Math.min(63, columns)}"/>` : '';
    return this.wrap(
      'w:tc',
      `<w:tcPr>${span}${merge}</w:tcPr>${this.blocks(cell, part)}`,
    );
  }

  private paragraph(paragraph: Xml, part: Part): string {
    const properties = childOf(paragraph, 'w:pPr');
    const style = this.styleOf(valueOf(properties, 'w:pStyle'));
    const settings = overlaid(style.paragraph, properties);
    const kind = kindOf(style, settings);
    // Its words run on into the next paragraph.
    const joined = this.isLeftOut(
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
    return this.wrap(
      'w:p',
      `<w:pPr><w:pStyle w:val="${id}"/>${mark}</w:pPr>${runs.toXml()}`,
    );
  }

  private inline(parent: Xml, line: Line): void {
    for (const node of contentOf(parent)) {
      if (this.isLeftOut(node) || node.name.endsWith('Pr')) continue;
      if (node.name === 'w:r') this.run(node, line);
      else
        this.inline(node, {
          ...line,
          href: this.addressOf(node, line.part) ?? line.href,
        });
    }
  }

  private addressOf(
    { name, attributes }: Xml,
    { relations }: Part,
  ): string | undefined {
    if (name === 'w:fldSimple') return addressIn(attributes.instr);
    const address = name === 'w:hyperlink' && relations.get(attributes.id);
    if (!address || !address.outside) return undefined;
    return attributes.anchor
      ? `${address.target}#${attributes.anchor}`
      : address.target;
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
      if (!this.fields.shows || this.isLeftOut(node)) continue;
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
      else if (node.name === 'w:sym') runs.addXml(this.symbol(node));
      else if (node.name === 'w:ruby')
        this.inline(childOf(node, 'w:rubyBase'), line);
      else if (part === this.parts.document) runs.addXml(this.note(node));
    }
  }

  private symbol({ attributes: { font = '', char = '' } }: Xml): string {
    // mammoth compares each symbol that it does not know with all the others.
    this.out.spend(10);
    return `<w:sym w:font="${escaped(font.slice(0, 50))}" w:char="${escaped(char.slice(0, 4))}"/>`;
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
