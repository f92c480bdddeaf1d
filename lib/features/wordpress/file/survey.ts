import { hostOf, movedPath, oldPath, plainPath, webUrl } from '../address';
import { digest } from '../digest';
import { isRestricted } from '../restricted';
import { elementsOf, field, refuseAsNoExport } from './elements';
import { isWriting, type Item, itemOf } from './item';

export interface Attachment {
  url: string;
  alt: string;
  caption: string;
  order: number;
}

/** What one post needs to know of the rest of the file. */
export interface Survey {
  /** The old site's address. */
  home: string;
  /** The same with no scheme or `www`, which may differ from one export to the next. */
  name: string;
  /** Where the old site and its uploads were served. */
  hosts: Set<string>;
  /** Display names, by `loginKey`. */
  names: Map<string, string>;
  attachments: Map<string, Attachment>;
  /** By the number of the post that they were uploaded to. */
  attached: Map<string, Attachment[]>;
  /** The numbers of the items that anyone could read. */
  open: Set<string>;
  /** The HTML of reusable blocks, by number. */
  patterns: Map<string, string>;
  /** The key of the post or page at each old path. */
  addresses: Map<string, string>;
  /** Which of those keys are pages'. */
  pages: Set<string>;
  /** How far the old site's clock was ahead of UTC, as the last item to give both times shows. */
  offset: number;
}

/** As WordPress's own importer compares logins. */
export const loginKey = (login: string): string =>
  login.toLowerCase().replace(/[^\p{L}\p{N} _.@-]/gu, '');

export const keyOf = (
  { name }: Pick<Survey, 'name'>,
  number: string,
): Promise<string> => digest(name, number);

/** A post's present paths, and those from before its slug was changed. */
export function pathsOf(
  item: Item,
  home: string,
): { present: string[]; former: string[] } {
  const url = item.link ? webUrl(item.link, home) : null;
  const path = url ? oldPath(url) : '/';
  const numbered = /^\d+$/.test(item.number) ? [movedPath(item.number)] : [];
  if (path === '/' || path === numbered[0])
    return { present: numbered, former: [] };

  const pages = item.content.split('<!--nextpage-->').map((_, at) => at + 1);
  const slug = plainPath(item.slug);
  const at = slug === '/' ? -1 : path.lastIndexOf(slug);
  return {
    present: [
      ...numbered,
      path,
      ...pages.slice(1).map((page) => `${path}/${page}`),
    ],
    former: (at < 0 ? [] : item.oldSlugs.filter(Boolean)).map(
      (old) =>
        path.slice(0, at) + plainPath(old) + path.slice(at + slug.length),
    ),
  };
}

function noteAttachment(survey: Survey, item: Item): void {
  const { fileUrl: url, alt, excerpt: caption, order, parent } = item;
  const attachment = { url, alt, caption, order };
  survey.attachments.set(item.number, attachment);
  if (!survey.attached.has(parent)) survey.attached.set(parent, []);
  survey.attached.get(parent)?.push(attachment);
  const address = webUrl(url);
  if (address) survey.hosts.add(hostOf(address));
}

/** Reads the whole file, so one that is broken or is no export is refused before anything is done. */
export async function surveyOf(
  file: Blob,
  onRead?: (fraction: number) => void,
): Promise<Survey> {
  const survey: Survey = {
    home: '',
    name: '',
    hosts: new Set(),
    names: new Map(),
    attachments: new Map(),
    attached: new Map(),
    open: new Set(),
    patterns: new Map(),
    addresses: new Map(),
    pages: new Set(),
    offset: 0,
  };
  const posts: ({ number: string } & ReturnType<typeof pathsOf>)[] = [];
  let isExport = false;

  // What is kept is cloned, because a piece of a string holds on to the whole of it.
  for await (const element of elementsOf(file, onRead)) {
    isExport ||= element.name === 'wp:wxr_version';
    const url =
      ['link', 'wp:base_blog_url'].includes(element.name) &&
      webUrl(element.text.trim());
    if (url) {
      survey.home = url.href;
      survey.name = `${hostOf(url)}${url.pathname}`.replace(/\/$/, '');
      survey.hosts.add(hostOf(url));
    }
    if (element.name === 'wp:author')
      survey.names.set(
        loginKey(field(element, 'wp:author_login')),
        field(element, 'wp:author_display_name'),
      );
    if (element.name !== 'item') continue;

    const item = itemOf(element);
    isExport ||= item.type !== '';
    if (item.time && item.localTime) survey.offset = item.localTime - item.time;
    const isOpen = item.status === 'publish' && !item.hasPassword;
    if (isOpen && !isRestricted(item.content))
      survey.open.add(structuredClone(item.number));
    if (item.type === 'attachment')
      noteAttachment(survey, structuredClone(item));
    if (item.type === 'wp_block' && isOpen)
      survey.patterns.set(item.number, structuredClone(item.content));
    if (item.type === 'page')
      survey.pages.add(await keyOf(survey, item.number));
    if (isWriting(item) && item.status !== 'trash')
      posts.push(
        structuredClone({ number: item.number, ...pathsOf(item, survey.home) }),
      );
  }
  if (!isExport) refuseAsNoExport();

  // A post that has an address now outranks one that once had it.
  for (const kind of ['present', 'former'] as const)
    for (const post of posts)
      for (const path of post[kind])
        if (!survey.addresses.has(path))
          survey.addresses.set(path, await keyOf(survey, post.number));
  return survey;
}
