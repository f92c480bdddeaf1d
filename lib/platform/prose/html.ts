import type { Element, ElementContent, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { visit } from 'unist-util-visit';
import { drawProse, type Written } from './draw';
import { element } from './markup';

/** A reader has none of our styles, so lines and indents must hold without them. */
function spelledOut(
  node: ElementContent,
  beginsLine: boolean,
): ElementContent[] {
  if (node.type !== 'text') return [node];
  return node.value.split('\n').flatMap((line, at): ElementContent[] => {
    const value =
      at > 0 || beginsLine
        ? line.replace(/^[ \t]+/, (indent) =>
            indent.replaceAll('\t', '    ').replaceAll(' ', '\u00a0'),
          )
        : line;
    return [...(at > 0 ? [element('br', {})] : []), { type: 'text', value }];
  });
}

function standAlone(node: Element, origin: string): void {
  for (const [name, value] of Object.entries(node.properties)) {
    if (/^(className|style|data)/.test(name)) delete node.properties[name];
    else if (/^(href|src)$/.test(name) && String(value).startsWith('/'))
      node.properties[name] = origin + value;
  }
  node.children = node.children.flatMap((child, at, { [at - 1]: before }) =>
    spelledOut(
      child,
      before
        ? 'tagName' in before && before.tagName === 'br'
        : node.tagName === 'p',
    ),
  );
}

/** For feeds and email. `origin` is the site's address, with no slash at its end. */
export function proseAlone(written: Written, origin: string): Root {
  const tree = drawProse(written);
  visit(tree, 'element', (node) => standAlone(node, origin));
  return tree;
}

export const proseHtml = (written: Written, origin: string): string =>
  toHtml(proseAlone(written, origin), {
    characterReferences: { useNamedReferences: true },
  });
