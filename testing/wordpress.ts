interface SampleItem {
  id: number;
  title?: string;
  content?: string;
  type?: string;
  status?: string;
  login?: string;
  slug?: string;
  /** Its permalink, if not by month and slug. */
  path?: string;
  password?: string;
  gmt?: string;
  local?: string;
  /** An attachment's path under the uploads folder. */
  file?: string;
  parent?: number;
  excerpt?: string;
  categories?: string[];
  tags?: string[];
  meta?: Record<string, string>;
}

const cdata = (text: string) =>
  `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;

const element = (name: string, text: string | number) =>
  `<${name}>${cdata(String(text))}</${name}>`;

function itemXml(home: string, item: SampleItem) {
  const { id, slug = `sample-${id}`, gmt = '2019-03-04 10:00:00' } = item;
  const terms = (domain: string, names: string[] = []) =>
    names.map(
      (name) => `<category domain="${domain}">${cdata(name)}</category>`,
    );
  return `<item>${[
    element('title', item.title ?? `Sample ${id}`),
    element('link', home + (item.path ?? `/2019/03/${slug}/`)),
    element('dc:creator', item.login ?? 'sample'),
    element('content:encoded', item.content ?? `Sample text ${id}.`),
    element('excerpt:encoded', item.excerpt ?? ''),
    element('wp:post_id', id),
    element('wp:post_date', item.local ?? gmt),
    element('wp:post_date_gmt', gmt),
    element('wp:post_name', slug),
    element('wp:status', item.status ?? 'publish'),
    element('wp:post_parent', item.parent ?? 0),
    element('wp:post_type', item.type ?? (item.file ? 'attachment' : 'post')),
    element('wp:post_password', item.password ?? ''),
    item.file
      ? element('wp:attachment_url', `${home}/wp-content/uploads/${item.file}`)
      : '',
    ...terms('category', item.categories),
    ...terms('post_tag', item.tags),
    ...Object.entries(item.meta ?? {}).map(
      ([key, value]) =>
        `<wp:postmeta>${element('wp:meta_key', key)}${element('wp:meta_value', value)}</wp:postmeta>`,
    ),
  ].join('\n')}</item>`;
}

/** A WordPress export of sample items, from the site at `home`. */
export const wordpressExport = (home: string, items: SampleItem[]) =>
  `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<link>${home}</link>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:author>${element('wp:author_login', 'sample')}${element('wp:author_display_name', 'Sample Author')}</wp:author>
${items.map((item) => itemXml(home, item)).join('\n')}
</channel>
</rss>
`;
