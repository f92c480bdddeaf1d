import { type Element, elementsOf, field } from './elements';

/** A post, a page, an attachment or anything else that WordPress stores as a post. Its texts are HTML. */
export interface Item {
  /** WordPress's own id for it. */
  number: string;
  type: string;
  status: string;
  hasPassword: boolean;
  title: string;
  content: string;
  excerpt: string;
  login: string;
  link: string;
  slug: string;
  oldSlugs: string[];
  /** In milliseconds. */
  time: number | null;
  /** What the old site's clock showed, read as if that were UTC. */
  localTime: number | null;
  /** Its categories, then its tags. */
  terms: string[];
  comments: number;
  parent: string;
  order: number;
  fileUrl: string;
  alt: string;
  featured: string;
  /** JSON, as the footnotes block keeps it. */
  footnotes: string;
}

export const isWriting = ({ type }: Item): boolean =>
  type === 'post' || type === 'page';

/** WordPress writes a missing time as zeros. */
function timeOf(text: string): number | null {
  const [, day, clock = '00:00'] =
    /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?/.exec(text) ?? [];
  const time = Date.parse(`${day}T${clock}Z`);
  return time > 0 ? time : null;
}

function termsOf({ children }: Element): string[] {
  const terms = children.filter(
    ({ name, attributes, text }) =>
      name === 'category' &&
      ![attributes.nicename, text].some((each) =>
        /^\s*uncategori[sz]ed\s*$/i.test(each ?? ''),
      ),
  );
  return ['category', 'post_tag', 'tag'].flatMap((domain) =>
    terms
      .filter(({ attributes }) => (attributes.domain ?? 'category') === domain)
      .map(({ text }) => text),
  );
}

export function itemOf(element: Element): Item {
  const own = (name: string): string => field(element, `wp:${name}`);
  const all = (name: string): Element[] =>
    element.children.filter((child) => child.name === name);
  const meta = (key: string): string[] =>
    all('wp:postmeta')
      .filter((each) => field(each, 'wp:meta_key') === key)
      .map((each) => field(each, 'wp:meta_value'));

  return {
    number: own('post_id') || field(element, 'guid') || field(element, 'link'),
    type: own('post_type').toLowerCase(),
    status: own('status').toLowerCase(),
    hasPassword: own('post_password') !== '',
    title: field(element, 'title'),
    content: field(element, 'content:encoded'),
    excerpt: field(element, 'excerpt:encoded'),
    login: field(element, 'dc:creator'),
    link: field(element, 'link'),
    slug: own('post_name'),
    oldSlugs: meta('_wp_old_slug'),
    time: timeOf(own('post_date_gmt')),
    localTime: timeOf(own('post_date')),
    terms: termsOf(element),
    comments: all('wp:comment').length,
    parent: own('post_parent'),
    order: Number(own('menu_order')) || 0,
    fileUrl: own('attachment_url'),
    alt: meta('_wp_attachment_image_alt')[0] ?? '',
    featured: meta('_thumbnail_id')[0] ?? '',
    footnotes: meta('footnotes')[0] ?? '',
  };
}

/** Each item of the file, with its place among them. */
export async function* itemsOf(
  file: Blob,
  onRead?: (fraction: number) => void,
): AsyncGenerator<[number, Item]> {
  let place = 0;
  for await (const element of elementsOf(file, onRead))
    if (element.name === 'item') yield [place++, itemOf(element)];
}
