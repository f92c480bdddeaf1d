import type { Element } from 'hast';
import { pageOfEmbed, safeAddress } from './addresses';
import { classOf } from './elements';
import { PLAIN } from './look';
import type { Place } from './place';

export function readPicture(element: Element, place: Place): void {
  const { flow, look, source } = place;
  const { src, dataSrc, width, height } = element.properties;
  const alt = String(element.properties.alt ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  if (/\b(emoji|wp-smiley)\b/.test(classOf(element)))
    return flow.lines.write(alt, look);
  // Such a picture only counts its readers.
  if (Number(width) <= 1 && Number(height) <= 1) return flow.lines.part();

  // A page that loads its pictures late has only a stand-in at `src`.
  const url = source.picture(String(dataSrc ?? src ?? ''));
  if (url)
    return flow.addParagraph([
      { type: 'paragraph', children: [{ type: 'image', url, alt }] },
    ]);
  source.losses.add('picture');
  flow.lines.part();
}

/** A frame, a recording or a film becomes its address, on a line of its own. */
export function readEmbed(element: Element, { flow, source }: Place): void {
  const address = [element, ...element.children]
    .map((node) =>
      node.type === 'element'
        ? safeAddress(node.properties.src ?? node.properties.data)
        : null,
    )
    .find(Boolean);
  flow.endParagraph();
  if (!address) return source.losses.add('embed');
  const page = pageOfEmbed(address);
  flow.lines.write(page, { ...PLAIN, href: page });
  flow.endParagraph();
}
