import type { Element } from 'hast';
import { names, type Style } from './elements';

export interface Marks {
  bold: boolean;
  italic: boolean;
  href: string | null;
}

/** What an element hands down to all that it holds. */
export interface Look extends Marks {
  /** Which white space shows as it was written. */
  keeps: 'none' | 'lines' | 'all';
  shift: 'super' | 'sub' | null;
  invisible: boolean;
  sizeless: boolean;
  /** Within how many quotations, list items, cells and notes. */
  depth: number;
  inNote: boolean;
}

export const PLAIN: Look = {
  bold: false,
  italic: false,
  href: null,
  keeps: 'none',
  shift: null,
  invisible: false,
  sizeless: false,
  depth: 0,
  inNote: false,
};

const BOLD = names('b strong dt summary');
const ITALIC = names('i em cite dfn var');
const PREFORMATTED = names('pre listing plaintext xmp textarea');

/** A style outranks its tag: Google Docs wraps all that it copies in a `<b>` of normal weight. */
export function lookOf({ tagName }: Element, style: Style, outer: Look): Look {
  const look = { ...outer };
  if (BOLD.has(tagName)) look.bold = true;
  if (ITALIC.has(tagName)) look.italic = true;
  if (PREFORMATTED.has(tagName)) look.keeps = 'all';
  if (tagName === 'sup') look.shift = 'super';
  if (tagName === 'sub') look.shift = 'sub';

  for (const [name, value] of style) {
    if (value === 'inherit' || value === 'unset') continue;
    if (name === 'font-weight')
      look.bold = value.startsWith('bold') || Number(value) >= 600;
    if (name === 'font-style') look.italic = /italic|oblique/.test(value);
    if (name === 'vertical-align' && (value === 'super' || value === 'sub'))
      look.shift = value;
    if (name === 'visibility') look.invisible = value !== 'visible';
    if (name === 'font-size') look.sizeless = parseFloat(value) === 0;
    if (name === 'white-space' || name === 'white-space-collapse')
      look.keeps = /^(pre-line|preserve-breaks)$/.test(value)
        ? 'lines'
        : /^(pre|break-spaces)/.test(value)
          ? 'all'
          : 'none';
  }
  return look;
}
