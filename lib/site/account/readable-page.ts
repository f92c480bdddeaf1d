import { withoutSamples } from '@/lib/features/profiles/record';
import { decodeSegment } from '@/lib/shared/routes';
import { escapeMarkup } from '@/lib/shared/text/markup';

/** Each file's name in the ZIP, by its stored path. */
type Files = Map<string, string>;

/** Better words than a stored name gives. Any other name is spelt out as it is. */
const LABELS = new Map(
  Object.entries({
    blogDrafts: 'Drafts',
    messages: 'Chat messages',
    roomMessages: 'Messages in other rooms',
    likedRoomMessages: 'Liked messages in other rooms',
    enquiries: 'Messages to us',
    enrolments: 'Studies',
    handles: 'Profile addresses',
    photoURL: 'Photo',
    imageUrl: 'Picture',
    imageAlt: 'Description of the picture',
    timestamp: 'Sent',
    at: 'When',
    publishAt: 'To be published',
    missed: 'Why it was not',
    url: 'File',
  }),
);

/** What only the site has a use for. `data.json` has it all. */
const MACHINERY =
  /^(rateLimits\/.*|nudges|(chat|room)State|onlineUsers|uid|editor|excerpt|namePrefixes|image(Width|Height)|author(Id|DisplayName)|avatar|by|student|reporter|\w+Key)$/;

/** What a reader looks for first. */
const LEADING = [
  'account',
  'profile',
  'title',
  'displayName',
  'name',
  'content',
  'text',
];

const STYLE = `
body{font:1.125rem/1.5 Georgia,serif;max-width:44rem;margin:auto;padding:1rem;overflow-wrap:anywhere}
h2{margin-top:3rem;border-bottom:2px solid}
dt{font-weight:bold;margin-top:.6rem}dd{margin:0 0 0 1rem}
ol{list-style:none;padding:0}ol>li+li{border-top:1px solid #888;margin-top:1rem}
nav a{display:inline-block;padding:.5rem 1rem .5rem 0}
span{display:block;white-space:pre-wrap}img{max-width:100%;max-height:20rem}`;

const TIME = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'long',
  timeStyle: 'short',
  timeZone: 'UTC',
});

function label(name: string): string {
  const words = name.replace(
    /(?<=[a-z])[A-Z]/g,
    (letter) => ` ${letter.toLowerCase()}`,
  );
  return escapeMarkup(
    LABELS.get(name) ?? words.charAt(0).toUpperCase() + words.slice(1),
  );
}

function fileLink(name: string): string {
  const address = escapeMarkup(
    name.split('/').map(encodeURIComponent).join('/'),
  );
  const shown = escapeMarkup(name.split('/').at(-1) ?? '');
  return `<a href="${address}">${name.endsWith('.webp') ? `<img src="${address}" alt="${shown}" loading="lazy">` : shown}</a>`;
}

/** NaN unless the value is a moment, in milliseconds or in ISO 8601. */
function timeIn(value: unknown): number {
  if (typeof value === 'number')
    return value > 1e11 && value < 1e13 ? value : NaN;
  return /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(String(value))
    ? Date.parse(String(value))
    : NaN;
}

function plain(value: unknown, files: Files): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const text = String(value ?? '');
  if (/^(\/placeholder[\w-]*\.svg)?$/.test(text)) return '';
  const file =
    files.get(text) ?? files.get(decodeSegment(text.replace(/^\/media\//, '')));
  if (file) return fileLink(file);
  const time = timeIn(value);
  return Number.isNaN(time)
    ? `<span dir="auto">${escapeMarkup(text)}</span>`
    : `${TIME.format(time)} UTC`;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

function list(items: string[]): string {
  const shown = items.filter(Boolean).map((item) => `<li>${item}</li>`);
  return shown.length > 0 ? `<ol>${shown.join('\n')}</ol>` : '';
}

/** Each field that has something to show, as its label and its markup. */
function parts(record: object, files: Files): [string, string][] {
  const rank = (name: string): number =>
    LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length;
  const fields = Object.entries(record).filter(
    ([name]) => !MACHINERY.test(name),
  );
  return (
    fields
      // An id is worth showing only where it is all that a record says, as in a profile's address.
      .filter(
        ([name]) =>
          name !== 'id' ||
          !fields.some(
            ([other, value]) => other !== 'id' && typeof value === 'string',
          ),
      )
      .sort(([a], [b]) => rank(a) - rank(b))
      .map(([name, value]): [string, string] => [
        label(name),
        // A like is stored as the uid of whoever gave it.
        name === 'likes'
          ? String(Object.keys(Object(value)).length)
          : drawn(value, files),
      ])
      .filter(([, markup]) => markup)
  );
}

function drawn(value: unknown, files: Files): string {
  if (!isObject(value)) return plain(value, files);
  if (Array.isArray(value))
    return list(value.map((each) => drawn(each, files)));
  const rows = parts(value, files).map(
    ([name, markup]) => `<dt>${name}</dt><dd>${markup}</dd>`,
  );
  return rows.length > 0 ? `<dl>${rows.join('')}</dl>` : '';
}

/** The Realtime Database keeps a list as an object, under keys that mean nothing to a reader. */
const asList = (kind: unknown): unknown =>
  isObject(kind) && Object.values(kind).every(isObject)
    ? Object.values(kind)
    : kind;

/** A person's records as one page that needs no network. It goes by their shape, so a new kind shows too. */
export function readablePage(
  records: Record<string, unknown>,
  files: Files,
  church: string,
): string {
  const kinds = Object.entries({
    ...records,
    profile: withoutSamples(Object(records.profile)),
    files: [...files.keys()],
  }).map(([name, kind]) => [name, asList(kind)]);
  const sections = parts(Object.fromEntries(kinds), files);
  const title = escapeMarkup(`Your data at the ${church}`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
<p>Unpack the whole ZIP file to see the pictures. Beside this page, data.json has the same records for programs, with the site’s own bookkeeping.</p>
<nav>${sections.map(([name], at) => `<a href="#part-${at}">${name}</a>`).join(' ')}</nav>
${sections.map(([name, markup], at) => `<h2 id="part-${at}">${name}</h2>\n${markup}`).join('\n')}
</html>
`;
}
