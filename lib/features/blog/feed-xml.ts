import 'server-only';
import { absolute } from '@/lib/platform/config/server';
import { escapeMarkup } from '@/lib/shared/text/markup';
import type { Post } from './post';

// Written out here because the `feed` package lets a second "]]>" in a title end its CDATA.

const NAMESPACES = {
  atom: 'http://www.w3.org/2005/Atom',
  dc: 'http://purl.org/dc/elements/1.1/',
  content: 'http://purl.org/rss/1.0/modules/content/',
  itunes: 'http://www.itunes.com/dtds/podcast-1.0.dtd',
};

export const FEED_TYPE = 'application/rss+xml; charset=utf-8';

type Attributes = Record<string, string | number>;

const written = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeMarkup(String(value))}"`)
    .join('');

export const element = (
  name: string,
  text: string,
  attributes: Attributes = {},
): string => `<${name}${written(attributes)}>${escapeMarkup(text)}</${name}>`;

export const emptyElement = (name: string, attributes: Attributes): string =>
  `<${name}${written(attributes)}/>`;

/** An element that holds others. */
export const parent = (
  name: string,
  children: string[],
  attributes: Attributes = {},
): string => `<${name}${written(attributes)}>${children.join('')}</${name}>`;

/** Readers take a description as HTML, so its text is escaped twice. */
export const description = (text: string): string =>
  element('description', escapeMarkup(text).replaceAll('\n', '<br>'));

export const pubDate = ({ date }: Post): string =>
  date ? element('pubDate', new Date(date).toUTCString()) : '';

export function enclosure({ recording }: Post): string {
  if (!recording) return '';
  const { url, bytes, type } = recording;
  return emptyElement('enclosure', { url: absolute(url), length: bytes, type });
}

interface Channel {
  title: string;
  about: string;
  /** The page that lists the same posts. */
  page: string;
  /** The feed's own address. */
  path: string;
}

export function feedXml(
  { title, about, page, path }: Channel,
  rest: string[],
): string {
  const namespaces = Object.entries(NAMESPACES).map(([name, address]) => [
    `xmlns:${name}`,
    address,
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0"${written(Object.fromEntries(namespaces))}>
<channel>
${element('title', title)}
${element('link', absolute(page))}
${element('description', about)}
${element('language', 'en')}
${emptyElement('atom:link', { href: absolute(path), rel: 'self', type: 'application/rss+xml' })}
${rest.join('\n')}
</channel>
</rss>`;
}
