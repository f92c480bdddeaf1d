import { strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { LIMITS } from '@/lib/shared/limits';
import { LEFT_OUT, type Omission } from './omissions';
import { tooLarge } from './refusals';
import { escaped, type Xml } from './xml';

/** How much a document may hold. mammoth works in one go, so `pieces` bounds how long it can hold the server. */
export interface Room {
  characters: number;
  pieces: number;
}

const POST: Room = { characters: LIMITS.post, pieces: 12_000 };

const OOXML = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: `${OOXML}/wordprocessingml/2006/main`,
  r: `${OOXML}/officeDocument/2006/relationships`,
  wp: `${OOXML}/drawingml/2006/wordprocessingDrawing`,
  a: `${OOXML}/drawingml/2006/main`,
  pic: `${OOXML}/drawingml/2006/picture`,
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');

function indexIn(list: Map<string, number>, key: string): number {
  if (!list.has(key)) list.set(key, list.size);
  return list.get(key) ?? 0;
}

/** A small, plain Word file in the making. It is all that mammoth sees of the one that was sent. */
export class Package {
  readonly omissions = new Set<Omission>();
  /** The parts of the original that hold its pictures. An `<img src>` is an index into these. */
  readonly pictures: string[] = [];
  private readonly relations: string[] = [];
  private readonly paths = new Map<string, number>();
  private readonly notes: string[] = [];
  private readonly noteIds = new Map<string, number>();
  private pieces = 0;
  private characters = 0;

  constructor(private readonly room = POST) {}

  /** Refuses as soon as the document is known to be too much. */
  spend(pieces: number, characters = 0): void {
    this.pieces += pieces;
    this.characters += characters;
    if (this.characters > this.room.characters) throw tooLarge('long');
    if (this.pieces > this.room.pieces) throw tooLarge('intricate');
  }

  /** Notes what an element loses. True if that is all of it. */
  leavesOut({ name }: Xml): boolean {
    const omission = LEFT_OUT.get(name);
    if (omission) this.omissions.add(omission);
    if (name === 'w:ins') this.omissions.add('insertion');
    return omission !== undefined;
  }

  element(name: string, content: string): string {
    this.spend(1);
    return `<${name}>${content}</${name}>`;
  }

  symbol({ attributes: { font = '', char = '' } }: Xml): string {
    // mammoth compares each symbol that it does not know with all the others.
    this.spend(10);
    return `<w:sym w:font="${escaped(font.slice(0, 50))}" w:char="${escaped(char.slice(0, 4))}"/>`;
  }

  /** The id of a style that mammoth will write as this element. */
  styleFor(htmlPath: string): string {
    return `S${indexIn(this.paths, htmlPath)}`;
  }

  link(address: string, content: string): string {
    this.spend(1, address.length);
    return `<w:hyperlink r:id="${this.relate(address)}">${content}</w:hyperlink>`;
  }

  picture(path: string, description: string): string {
    this.spend(7, description.length);
    const id = this.relate(`${this.pictures.push(path) - 1}.png`);
    return `<wp:inline><wp:docPr descr="${escaped(description)}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline>`;
  }

  /** The mark of a note. mammoth would copy a note for each of its marks, so a later one is only a link. */
  note(key: string, write: () => string): string {
    this.spend(3);
    const id = indexIn(this.noteIds, key);
    if (id < this.notes.length)
      return `<w:hyperlink w:anchor="footnote-${id}"><w:t>*</w:t></w:hyperlink>`;
    this.notes.push(`<w:footnote w:id="${id}">${write()}</w:footnote>`);
    return `<w:footnoteReference w:id="${id}"/>`;
  }

  async toHtml(body: string): Promise<string> {
    const relations = `<Relationships xmlns="${OOXML}/package/2006/relationships">${this.relations.join('')}</Relationships>`;
    const styles = [...this.paths.values(), 'Marker'].map(
      (id) =>
        `<w:style w:type="${id === 'Marker' ? 'character' : 'paragraph'}" w:styleId="S${id}"/>`,
    );
    const files = Object.entries({
      'document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
      'footnotes.xml': `<w:footnotes ${NAMESPACES}>${this.notes.join('')}</w:footnotes>`,
      'styles.xml': `<w:styles ${NAMESPACES}>${styles.join('')}</w:styles>`,
      '_rels/document.xml.rels': relations,
      '_rels/footnotes.xml.rels': relations,
      ...Object.fromEntries(
        this.pictures.map((_, at) => [`${at}.png`, `${at}`]),
      ),
    }).map(([name, text]) => [`word/${name}`, strToU8(text)]);

    const { value, messages } = await mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(Object.fromEntries(files), { level: 0 })) },
      {
        styleMap: [
          ...[...this.paths].map(([path, id]) => `p.S${id} => ${path}:fresh`),
          "r.SMarker => span[style='mso-list:Ignore']",
          'u => u',
        ],
        includeDefaultStyleMap: false,
        // An empty paragraph parts two stanzas.
        ignoreEmptyParagraphs: false,
        convertImage: mammoth.images.imgElement(async (image) => ({
          src: String(await image.readAsBuffer()),
        })),
      },
    );
    if (messages.some(({ message }) => message.includes('w:sym')))
      this.omissions.add('symbol');
    return `<div style="white-space:pre-wrap">${value}</div>`;
  }

  private relate(target: string): string {
    const id = `r${this.relations.length}`;
    this.relations.push(
      `<Relationship Id="${id}" Target="${escaped(target)}"/>`,
    );
    return id;
  }
}
