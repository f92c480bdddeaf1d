import { createHash } from 'node:crypto';
import { unzipSync } from 'fflate';

const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found]) => found);

function page(html: string, shows: string[] = []) {
  // Scripts repeat the page's data, whether or not it is drawn.
  const drawn = html.replace(/<script.*?<\/script>|<!--.*?-->/gs, '');
  return {
    heading: all(drawn, /<h1.*?>(.*?)<\/h1>/g)[0]?.replace(/<.*?>/g, ''),
    canonical: all(drawn, /<link rel="canonical" href="(.*?)"/g)[0],
    shows: shows.filter((words) => drawn.includes(words)),
  };
}

function archive(bytes: Buffer) {
  const files = unzipSync(bytes);
  return {
    files: Object.keys(files).sort(),
    data: JSON.parse(Buffer.from(files['data.json']).toString()),
  };
}

const lines = (text: string) => text.trim().split(/\r?\n/);

/** The changes of clock that a calendar lists depend on the year in which it is asked for. */
const calendar = (text: string) =>
  lines(text.replace(/\r\n |BEGIN:(STANDARD|DAYLIGHT).*?END:\1\r\n/gs, ''));

/** The text of each innermost element, with its name. A page's date is the church's to edit. */
const elements = (xml: string) =>
  all(xml, /(<[^/<][^<]*[^/<]>[^<\s][^<]*)<\//g).filter(
    (element) => !element.startsWith('<lastmod>'),
  );

function contentOf(type: string, bytes: Buffer, request) {
  // For its first 30 s, a static page names the copy that built it.
  const text = bytes.toString().replace(/http:\/\/localhost:\d+/g, '{site}');
  if (bytes.length === 0) return undefined;
  if (type.endsWith('json')) return JSON.parse(text);
  if (type.endsWith('xml')) return elements(text);
  if (type === 'text/html') return page(text, request.shows);
  if (type === 'text/plain') return lines(text);
  if (type === 'text/csv') return lines(text).map((line) => line.split(','));
  if (type === 'text/calendar') return calendar(text);
  if (type === 'application/zip') return archive(bytes);
  // A stored file must come back whole. One that is drawn on request may be redesigned.
  return request.stored
    ? { sha256: createHash('sha256').update(bytes).digest('hex') }
    : { begins: bytes.toString('hex', 0, 4) };
}

/** The facts in a response that a release promises. */
export async function answerOf(response: Response, request) {
  const { status, headers } = response;
  const bytes = Buffer.from(await response.arrayBuffer());
  if (headers.has('location'))
    return { status, location: headers.get('location') };
  const type = headers.get('content-type')?.split(';')[0];
  const body = contentOf(type ?? '', bytes, request);
  // A refusal's code is for programs. Its message is for people, and may be reworded.
  if (body?.error) return { status, code: body.error.code };
  return { status, type, body };
}
