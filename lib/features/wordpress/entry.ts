import { distinctTopics, tidyTopics } from '@/lib/features/blog/topics';
import { LIMITS } from '@/lib/shared/limits';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { excerpt, summary } from '@/lib/shared/text/excerpt';
import { clip, visible } from '@/lib/shared/text/fold';
import { type Fate, fateOf } from './fate';
import type { Item } from './file/item';
import { pathsOf, type Survey } from './file/survey';
import { type Arrival, MOST_ADDRESSES } from './schema';
import {
  contentOf,
  firstWords,
  type Found,
  paragraphOf,
  picturesOf,
} from './text/content';
import { treeOf } from './text/tree';
import { wordsOf } from './text/words';

const BORROWED_TITLE = 60;
const OWN_PAGES = new Set(
  Object.values(routes).flatMap((route) =>
    typeof route === 'string' ? route.toLowerCase() : [],
  ),
);
/** Routes that answer for any name. `/posts/…` does too, but looks for an old address. */
const OWN_ROUTES =
  /^\/(?:(?:blogs|faculty|feed|verify|seminary\/(?:events|apply))\/[^/]+$|topics\/[^/]+(?:\/[^/]+)?$|(?:users|media|share)\/)/;

const isShadowed = (path: string): boolean =>
  OWN_PAGES.has(path) || OWN_ROUTES.test(path);

/** A post of the file, in this site's terms. */
export interface Entry extends Fate {
  kind: 'post' | 'page';
  title: string;
  /** The old addresses of its pictures. */
  pictures: string[];
  /** What could not be kept as it was. */
  notes: string[];
  /** The post, with as many of its pictures as have been stored. */
  arrival: (found: Found) => Omit<Arrival, 'author' | 'version'>;
}

const isBlank = (text: string): boolean => !visible(text).trim();

function topicsOf({ terms }: Item, notes: string[]): string[] {
  const names = distinctTopics(terms.map(wordsOf));
  const rest = names.slice(LIMITS.topics);
  if (rest.length > 0)
    notes.push(
      `A post can have ${LIMITS.topics} topics, so these are left out: ${rest.join(', ')}.`,
    );
  return tidyTopics(names);
}

function addressesOf(
  item: Item,
  key: string,
  survey: Survey,
  notes: string[],
): string[] {
  const { present, former } = pathsOf(item, survey.home);
  const paths = [...new Set([...present, ...former])].filter(
    (path) => survey.addresses.get(path) === key && path.length <= 2000,
  );
  for (const path of paths.filter(isShadowed))
    notes.push(
      `Its old address, ${path}, belongs to this site, and will not lead to it.`,
    );
  return paths.slice(0, MOST_ADDRESSES);
}

/** The post, or else the reason why it cannot be imported. */
export function entryOf(
  item: Item,
  key: string,
  survey: Survey,
  now: number,
): Entry | string {
  const { tree, notes, restricted } = treeOf(item, survey);
  const featured = survey.attachments.get(item.featured);
  const kind = item.type === 'page' ? 'page' : 'post';
  const description = summary(wordsOf(item.excerpt) || firstWords(tree));
  if (kind === 'page' && featured && !picturesOf(tree).includes(featured.url))
    tree.children.unshift({
      type: 'paragraph',
      children: [
        { type: 'image', url: featured.url, alt: wordsOf(featured.alt) },
      ],
    });
  const within = picturesOf(tree);
  const pictures = [...new Set([featured?.url || [], within].flat())];
  const [written, opening] = [wordsOf(item.title), firstWords(tree)];
  if (isBlank(written + opening) && pictures.length === 0)
    return 'it has no title and no text';

  let title = excerpt(written, LIMITS.title - 1);
  if (isBlank(written)) {
    title = excerpt(opening.replace(/\s+/g, ' ').trim(), BORROWED_TITLE);
    notes.push(`It has no title, and is given “${(title ||= 'Untitled')}”.`);
  } else if (title !== written) {
    tree.children.unshift(paragraphOf(written));
    notes.push('Its title is shortened, and stands whole above the text.');
  }
  if (isBlank(opening) && within.length === 0)
    notes.push('It has no text, so its title stands as its text.');
  if (!featured && /^[1-9]/.test(item.featured))
    notes.push('Its featured picture is not listed in the export.');

  const bare = contentOf(tree, new Map());
  if (bare.content.length > LIMITS.importedPost)
    return `it has over ${LIMITS.importedPost.toLocaleString('en-US')} characters. Divide it in WordPress, and export again`;
  if (bare.content.length > LIMITS.post)
    notes.push(
      `It is kept whole, but can be edited only by cutting it to ${LIMITS.post.toLocaleString('en-US')} characters.`,
    );
  if (!bare.markdown)
    notes.push(
      'It has too many lines, lists or marks to format, so all its words come as plain text, with no pictures among them.',
    );

  const fate = fateOf({ ...item, restricted }, survey.offset, now);
  if (kind === 'post' && fate.state === 'published' && !fate.date)
    notes.push('Its date cannot be read, or is before 1970, and is left out.');
  const slug = decodeSegment(item.slug);
  const fixed = {
    title,
    state: fate.state,
    date: fate.date,
    topics: topicsOf(item, notes),
    ...(kind === 'page' && { page: { description } }),
    addresses: addressesOf(item, key, survey, notes),
    slug: /\p{L}/u.test(slug) ? clip(slug, LIMITS.title) : '',
    alt: clip(wordsOf(featured?.alt ?? ''), LIMITS.pictureAlt),
  };

  function arrival(found: Found): ReturnType<Entry['arrival']> {
    const full = found.size > 0 ? contentOf(tree, found) : bare;
    // Pictures must not cost a post its formatting.
    const fits = full.markdown && full.content.length <= LIMITS.importedPost;
    const { content, markdown } = fits ? full : bare;
    const picture = found.get(featured?.url ?? '') ?? null;
    const lacks = within.filter((url) => !fits || !found.has(url)).length;
    return {
      ...fixed,
      picture,
      missing: lacks + Number(Boolean(featured?.url) && !picture),
      ...(isBlank(content)
        ? contentOf({ ...tree, children: [paragraphOf(title)] }, found)
        : { content, markdown }),
    };
  }
  return { ...fate, kind, title, pictures, notes, arrival };
}
