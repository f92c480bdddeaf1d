import { withPlainBreaks } from './line-breaks';

/** Text for HTML or XML, less the characters that XML cannot hold at all. */
export function escapeMarkup(text: string): string {
  return withPlainBreaks(text)
    .toWellFormed()
    .replace(/[^\t\n\r\u0020-\uFFFD\u{10000}-\u{10FFFF}]/gu, '')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
