import 'server-only';
import type { Letter, Part } from '@/lib/platform/mail/letter';
import { MOST_CONTENT, type Shown, type Words } from './schema';

/** With no `href` it is a test, which is not on the site. */
export function letterOf({
  title,
  content,
  markdown,
  excerpt = '',
  href,
}: Words & Partial<Shown>): Letter {
  const isWhole = content.length <= MOST_CONTENT;
  const words: Part = isWhole
    ? { prose: { content, markdown } }
    : { text: excerpt };
  const label = isWhole ? 'Read it on the site' : 'Read the rest';
  return {
    subject: title,
    parts: [
      { heading: title },
      words,
      ...(href ? [{ button: { label, href } }] : []),
    ],
  };
}
