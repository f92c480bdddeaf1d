import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import type { Text } from 'mdast';
import type {
  CompileContext,
  Extension,
  Token,
} from 'mdast-util-from-markdown';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Data } from 'unified';

/** The parser never sees these, so HTML, code and the rest stay as they were typed. */
const LEFT_AS_TEXT = [
  'codeFenced',
  'codeIndented',
  'codeText',
  'definition',
  'htmlFlow',
  'htmlText',
  'setextUnderline',
];

const within = (context: CompileContext, type: string): boolean =>
  context.stack.some((node) => node.type === type);

/** Ends the text node that the token opened. */
function closeText(context: CompileContext, token: Token, value: string): void {
  const text = context.stack.pop() as Text;
  const { line, column, offset } = token.end;
  text.value += value;
  if (text.position) text.position.end = { line, column, offset };
}

/** Only the form that `writeProse` uses is decoded. Someone who types `&amp;` means those five characters. */
function referenced(typed: string): string {
  const code = /^&#x/.test(typed) && parseInt(typed.slice(3), 16);
  return code && code <= 0x10ffff ? String.fromCodePoint(code) : typed;
}

/** Keeps what Markdown would drop: the indent of a line, and the number of an item. */
function keepingWhatWasTyped(source: string): Extension {
  let indent = { end: -1, value: '' };
  return {
    enter: {
      paragraph(token) {
        const indented = indent.end === token.start.offset;
        const children: Text[] = indented
          ? [
              {
                type: 'text',
                value: indent.value,
                position: { start: token.start, end: token.start },
              },
            ]
          : [];
        this.enter({ type: 'paragraph', children }, token);
      },
    },
    exit: {
      linePrefix(token) {
        indent = { end: token.end.offset, value: this.sliceSerialize(token) };
        if (!within(this, 'paragraph') || source[indent.end] === '>') return;
        this.config.enter.data?.call(this, token);
        closeText(this, token, indent.value);
      },
      listItemValue(token) {
        const item = this.stack.findLast(({ type }) => type === 'listItem');
        if (item) item.data = { number: Number(this.sliceSerialize(token)) };
      },
      data(token) {
        const typed = this.sliceSerialize(token);
        const inCell = within(this, 'tableCell');
        const value = inCell ? typed.replace(/<br ?\/?>/gi, '\n') : typed;
        closeText(this, token, value);
      },
      characterReferenceValue() {},
      characterReference(token) {
        closeText(this, token, referenced(this.sliceSerialize(token)));
      },
    },
  };
}

/** What remark must be told to read this text as prose. */
export function syntaxFor(source: string): Data {
  return {
    micromarkExtensions: [
      { disable: { null: LEFT_AS_TEXT } },
      gfmFootnote(),
      gfmTable(),
    ],
    fromMarkdownExtensions: [
      gfmFootnoteFromMarkdown(),
      gfmTableFromMarkdown(),
      keepingWhatWasTyped(source),
    ],
  };
}
