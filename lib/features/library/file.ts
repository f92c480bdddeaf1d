import 'server-only';
import { isUtf8 } from 'node:buffer';
import type { Nodes } from 'mdast';
import { convertDocument } from '@/lib/features/documents/convert';
import { figuresIn } from '@/lib/features/documents/figures';
import type { OpenedDocument } from '@/lib/features/documents/schema';
import { inTurn } from '@/lib/features/documents/turns';
import { AppError } from '@/lib/shared/errors';
import { tidied } from './dividing/divide';
import { LIBRARY_LIMITS, TOO_LONG } from './limits';

const BETWEEN: Partial<Record<Nodes['type'], string>> = {
  root: '\n\n',
  blockquote: '\n\n',
  list: '\n\n',
  listItem: '\n',
  footnoteDefinition: ' ',
  table: '\n',
  tableRow: '\t',
};

/** As it would be typed. Markdown would escape an editor's brackets. */
function typed(node: Nodes): string {
  const words =
    'children' in node
      ? node.children
          .map(typed)
          .filter(Boolean)
          .join(BETWEEN[node.type] ?? '')
      : '';
  switch (node.type) {
    case 'text':
      return node.value;
    case 'break':
      return '\n';
    case 'emphasis':
      // A number in italics must still begin its line.
      return /\p{L}/u.test(words)
        ? words.replace(/^([\d\s.)]*)(.*\S)/s, '$1*$2*')
        : words;
    case 'heading':
      return `# ${words.replaceAll('\n', ' ')}`;
    case 'listItem':
      return `${node.data?.number === undefined ? '•' : `${node.data.number}.`} ${words}`;
    case 'footnoteReference':
      return `[^${node.identifier}]`;
    case 'footnoteDefinition':
      return `[^${node.identifier}] ${words.replaceAll('\n', ' ')}`;
    default:
      return words;
  }
}

/** Only an administrator can ask this much of the server. */
const BOOK = { characters: LIBRARY_LIMITS.textBytes, pieces: 60_000 };

/** The reader's own words speak of posts. */
function refuseAsBook(error: unknown): never {
  throw error instanceof AppError && error.code === 'too-large'
    ? new AppError(
        'too-large',
        'That Word file is too long to open. In Word, choose Save As and then Plain Text, and open that.',
      )
    : error;
}

async function fromWord(name: string, bytes: Buffer): Promise<OpenedDocument> {
  // Its first heading may be that of chapter 1.
  const { title, tree, notes } = await inTurn(() =>
    convertDocument(bytes, name, { keepsTitle: true, room: BOOK }),
  ).catch(refuseAsBook);
  return {
    title,
    content: typed(tree),
    notes:
      figuresIn(tree).length > 0
        ? ['Its pictures were left out.', ...notes]
        : notes,
  };
}

/** Notepad saves these three ways. */
function encodingOf(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function fromText(name: string, bytes: Buffer): OpenedDocument {
  const encoding = encodingOf(bytes);
  // Streaming, because some versions of Node otherwise read Windows-1252 as Latin-1, and lose its quotation marks.
  const content = new TextDecoder(encoding).decode(bytes, { stream: true });
  if (/^(%PDF|\{\\rtf)|\0/.test(content))
    throw new AppError(
      'invalid',
      'That is not a Word file (.docx) or a text file (.txt). Save it as one of those, or copy its words and paste them.',
    );
  return {
    title: name
      .replace(/\.\w{1,8}$/, '')
      .replace(/[_-]+/g, ' ')
      .replace(/^.|(?<= )(?!(?:of|the|and|to|in|on) )./gu, (first) =>
        first.toUpperCase(),
      ),
    content,
    notes:
      encoding === 'windows-1252'
        ? [
            'The file was not saved as UTF-8. If any letters look wrong, save it as UTF-8 and open it again.',
          ]
        : [],
  };
}

/** The words of a Word file or a text file, for the form. It stores nothing. */
export async function openFile(
  name: string,
  bytes: Buffer,
): Promise<OpenedDocument> {
  const isWord = /^(504b0304|d0cf11e0)/.test(
    bytes.subarray(0, 4).toString('hex'),
  );
  const opened = isWord ? await fromWord(name, bytes) : fromText(name, bytes);
  if (Buffer.byteLength(opened.content) > LIBRARY_LIMITS.textBytes)
    throw new AppError('too-large', TOO_LONG);
  const content = tidied(opened.content);
  if (!content.trim())
    throw new AppError('invalid', 'There are no words in that file.');
  return { ...opened, content };
}
