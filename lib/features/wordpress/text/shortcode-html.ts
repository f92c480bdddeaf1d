import { escapeMarkup } from '@/lib/shared/text/markup';
import { webUrl } from '../address';
import type { Attachment } from '../file/survey';
import { footnoteMark } from './footnotes';
import type { Setting } from './setting';
import { wordsOf } from './words';

/** Its values are HTML. */
export interface Shortcode {
  name: string;
  named: Map<string, string>;
  /** Values that have no name, as in `[audio http://…]`. */
  bare: string[];
  inner: string;
}

type Draw = (code: Shortcode, setting: Setting) => string;

const PICTURE = /(?:<a\s[^<>]*>\s*)?<img\s[^<>]*>(?:\s*<\/a>)?/i;
const PICTURE_FILE = /\.(jpe?g|png|gif|webp|avif|heic|tiff?)$/i;
/** Attributes in which plugins keep words that a reader sees. */
const SHOWN =
  /^(title|sub_?title|heading|caption|text|label|content|description|quote|cite|author|source|button_text)$/;
/** Where a video's id leads. */
const PLAYERS = new Map(
  Object.entries({
    youtube: 'https://www.youtube.com/watch?v=',
    vimeo: 'https://vimeo.com/',
    wpvideo: 'https://videopress.com/v/',
    videopress: 'https://videopress.com/v/',
  }),
);

const block = (html: string): string => html && `<p>${html}</p>`;

const figure = (picture: string, caption: string): string =>
  `<figure>${picture}${caption && `<figcaption>${caption}</figcaption>`}</figure>`;

const caption: Draw = ({ named, inner }) => {
  const [picture = ''] = PICTURE.exec(inner) ?? [];
  const words = [named.get('caption'), inner.replace(picture, '')];
  return figure(picture, words.join(' ').trim());
};

const attachedTo: (code: Shortcode, setting: Setting) => Attachment[] = (
  { named },
  { item, survey, notes },
) => {
  const ids = (named.get('ids') ?? named.get('include'))?.match(/\d+/g);
  const excluded = (named.get('exclude')?.match(/\d+/g) ?? []).map((id) =>
    survey.attachments.get(id),
  );
  const parent = named.get('id') ?? item.number;
  if (!ids && parent !== item.number && !survey.open.has(parent)) {
    notes.add(
      'A gallery or playlist of a post that was not public is left out.',
    );
    return [];
  }
  const found = ids
    ? ids.flatMap((id) => survey.attachments.get(id) ?? [])
    : (survey.attached.get(parent) ?? [])
        .filter((each) => !excluded.includes(each))
        .sort((a, b) => a.order - b.order);
  if (found.length < (ids?.length ?? 1))
    notes.add(
      'A gallery or playlist names files that are not in the export. An export of “All content” has those.',
    );
  return found;
};

const gallery: Draw = (code, setting) =>
  attachedTo(code, setting)
    .filter(({ url }) => PICTURE_FILE.test(url))
    .map(({ url, alt, caption }) =>
      figure(
        `<img src="${escapeMarkup(url)}" alt="${escapeMarkup(wordsOf(alt))}">`,
        caption,
      ),
    )
    .join('');

const playlist: Draw = (code, setting) =>
  attachedTo(code, setting)
    .filter(({ url }) => !PICTURE_FILE.test(url))
    .map(({ url, caption }) => block(escapeMarkup(url)) + block(caption))
    .join('');

function addressesIn({ named, bare }: Shortcode): string[] {
  const values = [...named].flatMap(([key, value]) =>
    key === 'poster' ? [] : value,
  );
  return [...values, ...bare].filter((value) => webUrl(value));
}

const shownWords = ({ named }: Shortcode): string[] =>
  [...named].flatMap(([key, value]) => (SHOWN.test(key) ? value : []));

/** An address on a line of its own is a player where the site has one, and otherwise a link. */
const player: Draw = (code) => {
  const { name, named, bare, inner } = code;
  const id = named.get('id') ?? bare[0];
  const relative = named.get('src') ?? named.get('mp3') ?? named.get('mp4');
  const [
    address = PLAYERS.has(name) && id
      ? PLAYERS.get(name) + id
      : relative && `<a href="${escapeMarkup(relative)}">${relative}</a>`,
  ] = addressesIn(code);
  return [address ?? '', ...shownWords(code), inner.trim()].map(block).join('');
};

const footnote: Draw = ({ inner }, setting) =>
  inner && footnoteMark(inner, setting);

const code: Draw = ({ inner }) => `<pre>${inner.replaceAll('<', '&lt;')}</pre>`;

const unknown: Draw = (code, { notes }) => {
  notes.add(
    `The shortcode [${code.name}] belongs to a plugin or theme. Only its words and links are kept.`,
  );
  const address = ['url', 'href', 'link', 'src']
    .map((key) => code.named.get(key))
    .concat(code.bare)
    .find((value) => value && webUrl(value));
  const words = [...shownWords(code).map(block), code.inner].join('');
  if (!address) return words;
  return words
    ? `<a href="${address.replaceAll('"', '%22')}">${words}</a>`
    : block(address);
};

const each = (names: string, draw: Draw): [string, Draw][] =>
  names.split(' ').map((name) => [name, draw]);

const KNOWN = new Map([
  ...each('caption wp_caption', caption),
  ...each('gallery slideshow', gallery),
  ...each('playlist', playlist),
  ...each('embed audio video youtube vimeo wpvideo videopress', player),
  ...each('soundcloud spotify dailymotion ted slideshare scribd', player),
  ...each('googlemaps googleapps tweet instagram facebook flickr', player),
  ...each('contact-form recent-posts display-posts sitemap toc', unknown),
]);

/** These are ordinary words too, so they count only where they are closed. */
const ENCLOSING = new Map([
  ...each('ref footnote mfn efn_note fn', footnote),
  ...each('code sourcecode', code),
]);

export const isPlayer = (name: string): boolean => PLAYERS.has(name);

export const isKnown = (name: string): boolean => KNOWN.has(name);

export function drawShortcode(code: Shortcode, setting: Setting): string {
  const draw = KNOWN.get(code.name) ?? ENCLOSING.get(code.name) ?? unknown;
  return draw(code, setting);
}
