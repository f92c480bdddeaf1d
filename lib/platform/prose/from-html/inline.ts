import type { Element } from 'hast';
import { safeAddress } from './addresses';
import { classOf, type Style, textOf, wholeNumber } from './elements';
import type { Place } from './place';

export function readInline(element: Element, style: Style, place: Place): void {
  const { flow, look, source } = place;
  const { tagName, children } = element;
  const exactly = (text: string): void =>
    flow.lines.write(text, { ...look, keeps: 'all' });

  // Word fills these with no-break spaces, and wraps its source within them.
  const tabs = wholeNumber(parseInt(style.get('mso-tab-count') ?? ''));
  const spaces =
    style.has('mso-spacerun') || /Apple-converted-space/.test(classOf(element));
  if ((tabs || spaces) && !textOf(element).trim())
    return exactly(
      tabs
        ? '\t'.repeat(Math.min(tabs, 20))
        : textOf(element)
            .replace(/[ \r\n]+/g, ' ')
            .replace(/\s/g, ' '),
    );
  // Browsers copy the space beside a link or a mark in this way.
  const [only] = children;
  if (children.length === 1 && only?.type === 'text' && only.value === '\u00a0')
    return flow.lines.write(' ', look);

  if (tagName === 'a') return readLink(element, place);
  if (tagName === 'input') return readInput(element, place);

  const line = `${style.get('text-decoration')} ${style.get('text-decoration-line')}`;
  if (/^(s|del|strike)$/.test(tagName) || line.includes('line-through'))
    source.losses.add('struck');
  if (
    (tagName === 'u' || line.includes('underline')) &&
    !look.href &&
    !holdsLink(element)
  )
    source.losses.add('underline');

  if (tagName === 'q') exactly('“');
  source.read(element, place);
  if (tagName === 'q') exactly('”');
}

/** LibreOffice underlines a link from outside it. */
const holdsLink = ({ children }: Element): boolean =>
  children.some((child) => child.type === 'element' && child.tagName === 'a');

function readLink(link: Element, place: Place): void {
  const { flow, look, source } = place;
  if (look.inNote && source.footnotes.leadsBack(link)) return;
  const footnote =
    !look.invisible && source.footnotes.cite(link, look.shift === 'super');
  if (footnote) return flow.lines.cite(footnote);

  const href = safeAddress(link.properties.href);
  if (href) flow.lines.beginLink(href);
  else if (/^[^#]/.test(String(link.properties.href ?? '')))
    source.losses.add('link');
  source.read(link, { ...place, look: { ...look, href } });
}

function readInput({ properties }: Element, { flow, look }: Place): void {
  const { type, value, checked } = properties;
  if (type === 'hidden' || type === 'password' || look.invisible) return;
  const box = type === 'checkbox' || type === 'radio';
  flow.lines.part();
  flow.lines.write(box ? (checked ? '☑' : '☐') : String(value ?? ''), look);
  flow.lines.part();
}
