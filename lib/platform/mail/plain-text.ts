import type { Element, Nodes } from 'hast';

const BETWEEN: Record<string, string> = {
  blockquote: '\n\n',
  figure: '\n',
  li: '\n',
  ol: '\n',
  ul: '\n',
  table: '\n',
  thead: '\n',
  tbody: '\n',
  tr: ' | ',
};

function linkText({ properties }: Element, words: string): string {
  const href = String(properties.href);
  if (properties.role === 'doc-backlink') return '';
  if (properties.role === 'doc-noteref') return `[${words}]`;
  if (href.startsWith('#') || href === `mailto:${words}`) return words;
  return !words || words === href ? href : `${words} <${href}>`;
}

/** Drawn prose as an email's plain text, in which a link keeps its address. */
export function plainText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type !== 'root' && node.type !== 'element') return '';
  const inside = node.children.map(plainText);
  if (node.type === 'root') return inside.filter(Boolean).join('\n\n');

  const { tagName, properties } = node;
  const words = inside.join(BETWEEN[tagName] ?? '');
  switch (tagName) {
    case 'a':
      return linkText(node, words);
    case 'br':
      return '\n';
    case 'hr':
      return '* * *';
    case 'img':
      return properties.alt ? `[${properties.alt}]` : '';
    case 'blockquote':
      return words.replace(/^/gm, '> ');
    case 'li':
      return `${properties.value ? `${properties.value}.` : '•'} ${words.trimEnd().replaceAll('\n', '\n  ')}`;
    default:
      return words;
  }
}
