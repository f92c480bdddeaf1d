import type { Root } from 'mdast';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { LIMITS } from '@/lib/shared/limits';
import { isTooIntricate } from '../bounds';
import { parseProse } from '../parse';
import { sifted } from './sift';
import type { Fault } from './tree';

export interface ParsedPage {
  /** It holds only prose, safe links and registered pieces. */
  tree: Root;
  /** What had to be left out of it. */
  faults: Fault[];
  /** It could not be read at all, so its tags stand in the tree as text. */
  isText?: boolean;
}

const parser = unified()
  .use(remarkParse)
  .data({
    micromarkExtensions: [gfmFootnote(), gfmTable()],
    fromMarkdownExtensions: [gfmFootnoteFromMarkdown(), gfmTableFromMarkdown()],
  })
  .use(remarkMdx);

const count = (text: string, pattern: RegExp): number =>
  text.match(pattern)?.length ?? 0;

/** To find where code ends, the parser reads it again at each brace or blank line. */
function hasTooMuchCode(body: string): boolean {
  const unescaped = body.replace(/\\./g, '');
  const ends =
    (unescaped.includes('{') ? count(body, /}/g) : 0) +
    (/^(im|ex)port /m.test(body) ? count(body, /^[ \t]*$/gm) : 0);
  return ends * body.length > 5_000_000 || count(unescaped, /</g) > 1500;
}

function excessOf(body: string): string | undefined {
  if (body.length > LIMITS.page)
    return `A page can have up to ${LIMITS.page.toLocaleString('en-US')} characters.`;
  if (isTooIntricate(body) || hasTooMuchCode(body))
    return 'This has too many lines, lists, pieces or marks for one page. Divide it.';
  return undefined;
}

function faultOf(error: unknown): Fault {
  const { line, message } = error as Error & { line?: number };
  // For a tag that is never closed, only the message says where it began.
  const opened = /\((\d+):\d+/.exec(message)?.[1];
  return {
    line: line ?? Number(opened ?? 1),
    message: `This cannot be read. ${message}.`,
  };
}

/**
 * Reads a page's body, which is MDX's Markdown with tables and footnotes. Nothing in it is ever run.
 * It never throws: a body that cannot be read is given as text, with the reason.
 */
export function parsePage(stored: string): ParsedPage {
  // Half a character cannot be put into a link's address.
  const body = stored.toWellFormed();
  const excess = excessOf(body);
  if (excess) {
    const text = { type: 'text', value: body } as const;
    return {
      tree: {
        type: 'root',
        children: [{ type: 'paragraph', children: [text] }],
      },
      faults: [{ line: 1, message: excess }],
      isText: true,
    };
  }
  try {
    return sifted(parser.parse(body), body);
  } catch (error) {
    return {
      ...sifted(parseProse(body), body),
      faults: [faultOf(error)],
      isText: true,
    };
  }
}
