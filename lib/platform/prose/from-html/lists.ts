import type { Element } from 'hast';
import { classOf, wholeNumber } from './elements';
import { Flow } from './flow';
import { DEEPEST, type Place, readBlocks, within } from './place';

/** Markdown's largest number. */
const LARGEST = 999_999_999;

/** Google Docs and old pages put an inner list beside its item, not within it. */
export function readList(element: Element, place: Place): void {
  const { start, reversed, type, style } = element.properties;
  const items = element.children.filter(
    (child) => child.type === 'element' && child.tagName === 'li',
  );
  const ordered = element.tagName === 'ol';
  if (
    ordered &&
    (/^[ai]$/i.test(String(type)) || /-(alpha|latin|roman)/.test(String(style)))
  )
    place.source.losses.add('lettering');
  place.source.read(element, {
    ...place,
    list: {
      level: (place.list?.level ?? 0) + 1,
      next: ordered
        ? (wholeNumber(start) ?? (reversed ? items.length : 1))
        : null,
      step: reversed ? -1 : 1,
    },
  });
}

export function readItem(element: Element, place: Place): void {
  const { flow, list = { level: 1, next: null, step: 1 } } = place;
  const { value, ariaLevel, dataAriaLevel } = element.properties;
  const number = list.next === null ? null : (wholeNumber(value) ?? list.next);
  if (number !== null)
    list.next = Math.max(0, Math.min(LARGEST, number + list.step));
  const level = wholeNumber(ariaLevel ?? dataAriaLevel) ?? list.level;
  const blocks = readBlocks(element, within(place, new Flow({ flush: true })));

  // A gallery is a list only for the sake of its layout.
  if (/gallery-item/.test(classOf(element))) flow.add(blocks);
  else if (blocks.length === 0) return;
  else if (flow.isInList() && blocks.every(({ type }) => type === 'list'))
    flow.continueItem(blocks);
  else flow.addItem(Math.min(level, DEEPEST), number, blocks);
}
