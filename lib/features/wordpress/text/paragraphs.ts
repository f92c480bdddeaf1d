const BLOCK_TAG =
  /^<\/?(?:address|article|aside|blockquote|caption|center|col|colgroup|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|nav|[ou]l|p|pre|section|summary|table|t(?:body|d|foot|h|head|r))[\s/>]/i;

/** A tag, a comment, or the whole of an element whose text is to be left as it is. */
export const markup = (verbatim: string): RegExp =>
  new RegExp(
    `(${verbatim
      .split(' ')
      .map((name) => `<${name}[\\s>][^]*?</${name}>`)
      .join('|')}|<!--[^]*?-->|</?[a-z][^<>]*>)`,
    'i',
  );

const MARKUP = markup('pre script style textarea svg');

/** WordPress embeds an address that has a line to itself. */
const LONE_ADDRESS = /(?<=\n)[ \t]*(https?:\/\/[^\s<>"]+)[ \t]*(?=\n)/g;

/**
 * The classic editor stores no paragraphs: a blank line begins one, and any other line end is a break.
 * A `<p>` needs no end, since HTML's parser supplies it, and carries bold or italic across it.
 */
export function withParagraphs(html: string): string {
  const pieces = `\n${html}\n`.split(MARKUP);
  return pieces
    .map((piece, at) => {
      if (at % 2 === 1) return piece;
      const [before = '<p>', after = '<p>'] = [pieces[at - 1], pieces[at + 1]];
      let text = piece.replace(LONE_ADDRESS, '\n$1\n');
      if (BLOCK_TAG.test(before)) text = text.trimStart();
      if (BLOCK_TAG.test(after)) text = text.trimEnd();
      if (/^<br[\s/>]/i.test(before)) text = text.replace(/^ *\n(?!\s*\n)/, '');
      return text.replace(/\n\s*\n/g, '<p>').replaceAll('\n', '<br>');
    })
    .join('');
}
