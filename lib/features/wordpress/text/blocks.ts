import { escapeMarkup } from '@/lib/shared/text/markup';
import { webUrl } from '../address';
import type { Setting } from './setting';

const PATTERN = /<!--\s+wp:block\s+\{[^>]*?"ref":(\d+)[^>]*?\/-->/g;
const EMPTY_BLOCK = /<!--\s+wp:([\w/-]+)\s+(\{[^>]*\}\s+)?\/-->/g;
const BACKGROUND =
  /<div class="wp-block-cover[^<>]*?background-image:url\(([^()"<>]+)\)[^<>]*>/g;
const SMILEY = /<img\b(?=[^<>]*wp-smiley)[^<>]*?\balt="([^"<>]*)"[^<>]*>/g;
const PAGE_MARKS = /<!--(?:more\b[^>]*|nextpage|noteaser)-->/g;
const DEEPEST_PATTERN = 3;
/** The characters that reusable blocks may add to one post. */
const PATTERN_ROOM = 300_000;

export const hasBlocks = (html: string): boolean => html.includes('<!-- wp:');

/** A reusable block is stored apart from the posts that show it. One may show another, or itself. */
export function withPatterns(
  source: string,
  { survey, notes }: Setting,
): string {
  let room = PATTERN_ROOM;
  const expand = (html: string, within: string[]): string =>
    html.replace(PATTERN, (_, number: string) => {
      const pattern = survey.patterns.get(number);
      if (pattern === undefined)
        notes.add(
          'It shows a reusable block that is not in the file. An export of “All content” has those.',
        );
      else if (
        within.includes(number) ||
        within.length === DEEPEST_PATTERN ||
        pattern.length > room
      )
        notes.add(
          'Its reusable blocks repeat or nest too much, so some are left out.',
        );
      else {
        room -= pattern.length;
        return expand(pattern, [...within, number]);
      }
      return '';
    });
  return expand(source, []);
}

function addressIn(settings = '{}'): string | undefined {
  try {
    const { url, feedURL } = JSON.parse(settings);
    return webUrl(url ?? feedURL)?.href;
  } catch {
    return undefined;
  }
}

/** Supplies what WordPress draws from a block's comment. The HTML between comments needs nothing. */
export function withBlocksDrawn(html: string, setting: Setting): string {
  const lost = new Set<string>();
  const drawn = html
    .replace(EMPTY_BLOCK, (_, name: string, settings?: string) => {
      const address = addressIn(settings);
      if (address) return `<p>${escapeMarkup(address)}</p>`;
      if (name !== 'footnotes') lost.add(name.replaceAll('-', ' '));
      return '';
    })
    .replace(BACKGROUND, '$&<img src="$1" alt="">')
    .replace(SMILEY, '$1')
    .replace(PAGE_MARKS, '\n\n');
  if (lost.size > 0)
    setting.notes.add(
      `Blocks that WordPress fills in by itself are left out: ${[...lost].join(', ')}.`,
    );
  return drawn;
}
