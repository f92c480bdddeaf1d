const HEX = '[0-9a-f]';
const MORE = `%[89ab]${HEX}`;

/** One character, plain or as percent-encoded UTF-8 (RFC 3629, section 4). */
const CHARACTER = [
  '[^%]',
  `%[0-7]${HEX}`,
  `%(?:c[2-9a-f]|d${HEX})${MORE}`,
  `%(?:e0%[ab]|e[1-9a-cef]%[89ab]|ed%[89])${HEX}${MORE}`,
  `%(?:f0%[9ab]|f[1-3]%[89ab]|f4%8)${HEX}${MORE}${MORE}`,
].join('|');

/** The source of a pattern, which ignores case, for a path that `decodeURIComponent` refuses. */
export const UNDECODABLE_PATH = `(?!(?:${CHARACTER})*$).*`;
