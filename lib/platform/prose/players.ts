import type { Element } from 'hast';
import type { Paragraph, PhrasingContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { element } from './markup';
import { type Video, videoAt } from './video';

/** Of one paragraph or plain text. Past this, an address is only a link. */
const MOST_PLAYERS = 50;

/** Runs of lines, and the videos between them. */
function parted<Line>(
  lines: Line[],
  textOf: (line: Line) => string,
): (Line[] | Video)[] {
  const parts: (Line[] | Video)[] = [];
  let players = 0;
  for (const line of lines) {
    const video = players < MOST_PLAYERS && videoAt(textOf(line));
    const last = parts.at(-1);
    if (video) players++;
    if (!video && Array.isArray(last)) last.push(line);
    else parts.push(video || [line]);
  }
  return parts;
}

/** An address, or a link that shows its own address. */
function addressIn([node, other]: PhrasingContent[]): string {
  if (other) return '';
  if (node?.type === 'text') return node.value;
  return node?.type === 'link' && videoAt(toString(node)) ? node.url : '';
}

export function partedAtVideos(node: Paragraph): (Paragraph | Video)[] {
  const lines: PhrasingContent[][] = [[]];
  for (const child of node.children) {
    if (child.type === 'break') lines.push([]);
    else lines.at(-1)?.push(child);
  }
  return parted(lines, addressIn).map((part) =>
    Array.isArray(part)
      ? {
          type: 'paragraph',
          children: part
            .flatMap((line) => [{ type: 'break' } as const, ...line])
            .slice(1),
        }
      : part,
  );
}

export function plainPartedAtVideos(content: string): (string | Video)[] {
  return parted(withPlainBreaks(content).split('\n'), (line) => line)
    .map((part) =>
      Array.isArray(part) ? part.join('\n').replace(/^\n+/, '') : part,
    )
    .filter(Boolean);
}

/** A link, until a page makes it a player. */
export function player({ href, embed, service }: Video): Element {
  return element(
    'p',
    { dataEmbed: embed, dataService: service, dataHref: href },
    [element('a', { href }, [href])],
  );
}
