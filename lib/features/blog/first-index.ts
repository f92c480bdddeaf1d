/**
 * Markdown as format 1 read it for the search index. The entries that it made can be found again only
 * by reading the same way, so this must never change.
 */
export function asFirstIndexed(markdown: string): string {
  return markdown
    .replace(/^[ \t]{0,8}(?:#{1,6}[ \t]+|(?:>[ \t]?)+)/gm, '')
    .replace(/^[ \t]{0,8}[-+*][ \t]+/gm, '• ')
    .replace(/\[([^[\]\n]{1,300})\]\([^\s()]{0,500}\)/g, '$1')
    .replace(
      /(?<![\p{L}\p{N}\\*_])([*_]{1,3})(?=[^\s*_])([^*_\n]{1,2000})\1/gu,
      '$2',
    )
    .replace(/\\([*_[\]#>\\.-])/g, '$1');
}
