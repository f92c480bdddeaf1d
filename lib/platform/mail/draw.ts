import { absolute, settings } from '@/lib/platform/config/server';
import { proseHtml } from '@/lib/platform/prose/html';
import { plainProse } from '@/lib/platform/prose/plain';
import { escapeMarkup } from '@/lib/shared/text/markup';
import type { Letter, Part } from './letter';

function htmlOf(part: Part): string {
  if ('heading' in part) return `<h2>${escapeMarkup(part.heading)}</h2>`;
  if ('link' in part || 'button' in part) {
    const { label, href } = 'link' in part ? part.link : part.button;
    return `<p><a href="${escapeMarkup(absolute(href))}">${escapeMarkup(label)}</a></p>`;
  }
  return proseHtml(
    'prose' in part ? part.prose : { content: part.text, markdown: false },
    settings().siteUrl,
  );
}

function textOf(part: Part): string {
  if ('heading' in part) return part.heading;
  if ('text' in part) return part.text;
  if ('prose' in part) {
    const { content, markdown } = part.prose;
    return markdown ? plainProse(content) : content;
  }
  const { label, href } = 'link' in part ? part.link : part.button;
  return `${label}: ${absolute(href)}`;
}

export function drawLetter({ parts, footer = [] }: Letter): {
  html: string;
  text: string;
} {
  const all = [...parts, ...footer];
  return { html: all.map(htmlOf).join(''), text: all.map(textOf).join('\n\n') };
}
