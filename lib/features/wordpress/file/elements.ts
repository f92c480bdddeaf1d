import { SaxesParser } from 'saxes';
import { AppError } from '@/lib/shared/errors';

export interface Element {
  /** With WordPress's usual prefix, as in `wp:post_id`. */
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

const AGAIN = 'In WordPress, choose Tools, then Export, and download it again.';

/** WordPress exports these as they were pasted, though XML forbids them. Word breaks lines with the first two. */
const BREAKS = /[\v\f]/g;
const CONTROLS = /[\0-\x08\x0e-\x1f\ufffe\uffff]/g;

const PREFIXES: [RegExp, string][] = [
  [/wordpress\.org\/export\/[\d.]+\/excerpt/, 'excerpt'],
  [/wordpress\.org\/export\//, 'wp'],
  [/purl\.org\/rss\/1\.0\/modules\/content/, 'content'],
  [/purl\.org\/dc\/elements/, 'dc'],
];

/** These hold HTML, which another program may have left unescaped. */
const HTML_FIELDS = ['title', 'content:encoded', 'excerpt:encoded'];

function refuse(cause: string): never {
  throw new AppError('invalid', cause);
}

export function refuseAsNoExport(): never {
  refuse(`This file is not a WordPress export. ${AGAIN}`);
}

async function* textOf(
  file: Blob,
  onRead?: (fraction: number) => void,
): AsyncGenerator<string> {
  if (file.size === 0) refuse(`This file is empty. ${AGAIN}`);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const reader = file.stream().getReader();
  for (let read = 0; read < file.size;) {
    const { value } = await reader
      .read()
      .catch(() =>
        refuse('This file can no longer be read. Please choose it again.'),
      );
    if (!value) return;
    if (read === 0 && value[0] === 0x50 && value[1] === 0x4b)
      refuse('This is a ZIP. Unpack it, and choose the .xml file inside.');
    read += value.length;
    onRead?.(read / file.size);
    let text;
    try {
      text = decoder.decode(value, { stream: true });
    } catch {
      refuse(`This file is not UTF-8 text, as a WordPress export is. ${AGAIN}`);
    }
    yield text.replace(BREAKS, '\n').replace(CONTROLS, '');
  }
}

/** Each child of the export's `channel` in turn, so that a file of any size takes little memory. */
export async function* elementsOf(
  file: Blob,
  onRead?: (fraction: number) => void,
): AsyncGenerator<Element> {
  const parser = new SaxesParser();
  const prefixes = new Map<string, string>();
  const open: Element[] = [];
  const ready: Element[] = [];
  let stage: 'blank' | 'begun' | 'rss' | 'ended' = 'blank';

  function addText(text: string): void {
    const element = open.at(-1);
    if (element && open.length > 2) element.text += text;
  }
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name: written, attributes }) => {
    if (open.length === 0) {
      if (written !== 'rss') refuseAsNoExport();
      stage = 'rss';
      for (const [attribute, address] of Object.entries(attributes)) {
        const usual = PREFIXES.find(([known]) => known.test(address))?.[1];
        if (usual) prefixes.set(attribute.replace('xmlns:', ''), usual);
      }
    }
    const name = written.replace(/^[^:]+(?=:)/, (to) => prefixes.get(to) ?? to);
    open.push({ name, attributes, text: '', children: [] });
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (!element) return;
    if (open.length === 2) ready.push(element);
    else if (open.some(({ name }) => HTML_FIELDS.includes(name)))
      addText(`<${element.name}>${element.text}</${element.name}>`);
    else open.at(-1)?.children.push(element);
  });
  parser.on('error', ({ message }) => {
    if (stage === 'ended')
      refuse(`This file is cut off at line ${parser.line}. ${AGAIN}`);
    if (stage !== 'rss') refuseAsNoExport();
    const cause = message.replace(/^[\d:]+ |\.$/g, '');
    refuse(`This file is damaged at line ${parser.line} (${cause}). ${AGAIN}`);
  });

  for await (const read of textOf(file, onRead)) {
    // A theme's stray blank line often comes before the XML declaration.
    const text: string = stage === 'blank' ? read.trimStart() : read;
    if (text && stage === 'blank') stage = 'begun';
    parser.write(text);
    yield* ready.splice(0);
  }
  if (open.length > 0) stage = 'ended';
  parser.close();
}

/** The text of an element's first child of that name. */
export function field({ children }: Element, name: string): string {
  return children.find((child) => child.name === name)?.text.trim() ?? '';
}
