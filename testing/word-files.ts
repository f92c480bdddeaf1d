import { strToU8, zipSync } from 'fflate';

const OOXML = 'http://schemas.openxmlformats.org';
const NAMESPACES = `xmlns:w="${OOXML}/wordprocessingml/2006/main" xmlns:r="${OOXML}/officeDocument/2006/relationships" xmlns:wp="${OOXML}/drawingml/2006/wordprocessingDrawing" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:m="${OOXML}/officeDocument/2006/math" xmlns:mc="${OOXML}/markup-compatibility/2006"`;

export const relation = (id: string, kind: string, target: string) =>
  `<Relationship Id="${id}" Type="${OOXML}/officeDocument/2006/relationships/${kind}" Target="${target}"${target.includes(':') ? ' TargetMode="External"' : ''}/>`;

interface More {
  /** What each of these parts holds, within its root element. */
  parts?: Record<string, string>;
  relations?: string;
  /** By name, which is also the id that `drawing` takes. */
  pictures?: Record<string, Uint8Array>;
}

/** A Word file with this in its body, for what the `docx` package cannot or will not write. */
export function wordFile(
  body: string,
  { parts = {}, relations = '', pictures = {} }: More = {},
) {
  const names = Object.keys(pictures);
  const related = names.map((name) => relation(name, 'image', `media/${name}`));
  return Buffer.from(
    zipSync({
      ...Object.fromEntries(
        Object.entries({ document: `<w:body>${body}</w:body>`, ...parts }).map(
          ([name, xml]) => [
            `word/${name}.xml`,
            strToU8(`<w:${name} ${NAMESPACES}>${xml}</w:${name}>`),
          ],
        ),
      ),
      'word/_rels/document.xml.rels': strToU8(
        `<Relationships xmlns="${OOXML}/package/2006/relationships">${relations}${related.join('')}</Relationships>`,
      ),
      ...Object.fromEntries(
        names.map((name) => [`word/media/${name}`, pictures[name]]),
      ),
    }),
  );
}

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** Takes plain words, or runs. */
export const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;

export const styled = (id: string, content: string) =>
  paragraph(content, `<w:pStyle w:val="${id}"/>`);

export const drawing = (id: string, description = '', how = 'inline') =>
  `<w:r><w:drawing><wp:${how}><wp:docPr descr="${description}"/><a:graphic><a:graphicData><a:blip r:embed="${id}"/></a:graphicData></a:graphic></wp:${how}></w:drawing></w:r>`;

/** The same file, with every part claiming to unpack to this many bytes. */
export function claiming(size: number, file: Buffer) {
  const copy = Buffer.from(file);
  for (let at = 0; (at = copy.indexOf('PK\x01\x02', at + 1, 'latin1')) > 0;)
    copy.writeUInt32LE(size, at + 24);
  return copy;
}
