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

export const hasBlocks = (html: string): boolean => html.includes('<!-- wp:');

/** A reusable block is stored apart from the posts that show it. */
function withPatterns(html: string, setting: Setting, depth = 0): string {
  return html.replace(PATTERN, (_, number: string) => {
    const pattern = setting.survey.patterns.get(number);
    if (pattern !== undefined && depth < DEEPEST_PATTERN)
      return withPatterns(pattern, setting, depth + 1);
    setting.notes.add(
      'It shows a reusable block that is not in the file. An export of “All content” has those.',
    );
    return '';
  });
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
  const drawn = withPatterns(html, setting)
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
