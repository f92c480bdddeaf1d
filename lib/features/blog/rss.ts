import 'server-only';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { absolute } from '@/lib/platform/config/server';
import { community } from '@/lib/platform/content/community';
import { pageAt } from '@/lib/platform/content/pages';
import { routes } from '@/lib/shared/routes';
import { excerpt } from '@/lib/shared/text/excerpt';
import { escapeMarkup } from '@/lib/shared/text/markup';
import type { Post } from './post';
import { plainText } from './text';
import { newestPosts } from './published';

// Written out here because the `feed` package lets a second "]]>" in a title end its CDATA.
const element = (name: string, text: string): string =>
  `<${name}>${escapeMarkup(text)}</${name}>`;

function item(post: Post): string {
  const link = absolute(routes.post(post.slug));
  // Readers take a description as HTML, so its text is escaped twice.
  const html = escapeMarkup(excerpt(plainText(post), 1000)).replaceAll(
    '\n',
    '<br>',
  );
  return [
    '<item>',
    element('title', post.title),
    element('link', link),
    element('guid', link),
    element('dc:creator', post.authorName),
    post.date ? element('pubDate', new Date(post.date).toUTCString()) : '',
    element('description', html),
    '</item>',
  ].join('');
}

export function rss(): Promise<string> {
  return withLastGood('rss', async () => {
    const { items } = await newestPosts({});
    return `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/">
<channel>
${element('title', community.name)}
${element('link', absolute(routes.blogs))}
${element('description', pageAt(routes.blogs).description)}
<atom:link href="${escapeMarkup(absolute(routes.rss))}" rel="self" type="application/rss+xml"/>
${items.map(item).join('\n')}
</channel>
</rss>`;
  });
}
