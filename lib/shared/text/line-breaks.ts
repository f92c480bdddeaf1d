/** Every kind of line break as `\n`. Word pastes its own as U+000B, and a page break as U+000C. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n');
}
