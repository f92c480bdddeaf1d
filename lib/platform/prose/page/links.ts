import { visit } from 'unist-util-visit';
import { parsePage } from './parse';
import { isPiece, pageLink } from './tree';

/** Where a body's links and buttons lead, each once. */
export function linksIn(body: string): string[] {
  const links = new Set<string>();
  visit(parsePage(body).tree, (node) => {
    const url = isPiece(node)
      ? node.settings.href
      : node.type === 'link' && node.url;
    const target = url && pageLink(url);
    if (target) links.add(target);
  });
  return [...links];
}
