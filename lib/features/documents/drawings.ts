import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import type { Package } from './package';
import type { Part } from './parts';
import { childOf, findAll, type Xml } from './xml';

/** Word ends the descriptions that it writes itself with this. */
const DISCLAIMER =
  /\n(Description automatically generated|AI-generated content may be incorrect)[^]*/;

function descriptionOf(drawing: Xml): string {
  const [properties] = findAll(drawing, 'wp:docPr', 'v:shape');
  const { descr, alt, title } = properties?.attributes ?? {};
  const words = descr?.trim() || alt || title || '';
  return clip(words, LIMITS.pictureAlt).replace(DISCLAIMER, '');
}

/** The pictures and text boxes in a drawing. `blocks` writes what a text box holds. */
export function writeDrawing(
  drawing: Xml,
  { relations }: Part,
  out: Package,
  blocks: (box: Xml) => string,
): string {
  if (drawing.name === 'w:object') {
    out.omissions.add('object');
    return '';
  }
  out.spend(3);
  const found = findAll(drawing, 'a:blip', 'v:imagedata', 'w:txbxContent');
  const kind = findAll(drawing, 'a:graphicData')[0]?.attributes.uri ?? '';
  const isRule = findAll(drawing, 'v:rect')[0]?.attributes.hr === 't';
  if (isRule)
    return `<w:pict><w:p><w:pPr><w:pStyle w:val="${out.styleFor('hr')}"/></w:pPr></w:p></w:pict>`;
  if (found.length === 0)
    out.omissions.add(/chart|diagram/.test(kind) ? 'chart' : 'shape');
  if (
    findAll(drawing, 'a:srcRect').some(({ attributes }) =>
      Object.values(attributes).some((side) => Number(side) > 0),
    )
  )
    out.omissions.add('cropped');

  const description = descriptionOf(drawing);
  const floats = childOf(drawing, 'wp:anchor').name !== '';
  // mammoth sets whatever is in a `w:pict` after its paragraph, so that it cuts no sentence.
  const after = (content: string): string => `<w:pict>${content}</w:pict>`;
  return found
    .map((each) => {
      if (each.name === 'w:txbxContent') {
        out.spend(1);
        // A floating picture's caption is in a box of its own.
        const style = findAll(each, 'w:pStyle')[0]?.attributes.val ?? '';
        if (!/caption|figure/i.test(style)) out.omissions.add('textBox');
        return after(blocks(each));
      }
      const { embed, id, link, href } = each.attributes;
      const relation = relations.get(embed ?? id ?? link ?? href);
      if (relation?.outside) out.omissions.add('linkedPicture');
      // A shape may name a picture to fill it with, and give none.
      if (relation?.outside || !(embed ?? id)) return '';
      const picture = out.picture(relation?.target ?? '', description);
      return floats ? after(picture) : picture;
    })
    .join('');
}
