import { posix } from 'node:path';
import type { Archive } from './archive';
import { unreadable } from './refusals';
import { childOf, findAll, NOTHING, type Xml, xmlReader } from './xml';

interface Relation {
  /** The last word of its type, such as `styles` or `image`. */
  kind: string;
  /** A part of the file, or else an address outside it, which is never read. */
  target: string;
  outside: boolean;
}

export interface Part {
  xml: Xml;
  relations: Map<string | undefined, Relation>;
}

export interface Parts {
  document: Part;
  footnotes: Part;
  endnotes: Part;
  styles: Xml;
  numbering: Xml;
  /** From the document's properties. */
  title: string;
  hasMargins: boolean;
}

export async function readParts(archive: Archive): Promise<Parts> {
  const readXml = xmlReader(archive);

  async function relationsOf(path: string): Promise<Part['relations']> {
    const { dir, base } = posix.parse(path);
    const list = await readXml(posix.join(dir, '_rels', `${base}.rels`));
    return new Map(
      list.children.map(({ attributes }) => {
        const { Id, Type = '', Target = '', TargetMode } = attributes;
        const outside = TargetMode === 'External';
        const target = outside
          ? Target
          : posix.resolve('/', dir, Target).slice(1);
        return [Id, { kind: posix.basename(Type), target, outside }];
      }),
    );
  }

  const pathsOf = (
    relations: Part['relations'],
    ...kinds: string[]
  ): string[] =>
    [...relations.values()]
      .filter(({ kind, outside }) => kinds.includes(kind) && !outside)
      .map(({ target }) => target);

  const readPart = async (path?: string): Promise<Part> =>
    path
      ? { xml: await readXml(path), relations: await relationsOf(path) }
      : { xml: NOTHING, relations: new Map() };

  const contents = await relationsOf('');
  const [main = 'word/document.xml'] = pathsOf(contents, 'officeDocument');
  const document = await readPart(main);
  if (document.xml.name !== 'w:document') {
    if (archive.sizeOf('content.xml')) throw unreadable('openDocument');
    const meant = main.startsWith('word/') && contents.size > 0;
    throw unreadable(meant ? 'damaged' : 'other');
  }

  const related = (kind: string): Promise<Part> =>
    readPart(pathsOf(document.relations, kind)[0] ?? `word/${kind}.xml`);
  const properties = await readPart(pathsOf(contents, 'core-properties')[0]);
  let hasMargins = false;
  for (const path of pathsOf(document.relations, 'header', 'footer').slice(
    0,
    12,
  ))
    hasMargins ||= findAll(await readXml(path), 'w:t', 'w:drawing').length > 0;

  return {
    document,
    footnotes: await related('footnotes'),
    endnotes: await related('endnotes'),
    styles: (await related('styles')).xml,
    numbering: (await related('numbering')).xml,
    title: childOf(properties.xml, 'title').text,
    hasMargins,
  };
}
