import type { Element, ElementContent, Parents, Root } from 'hast';
import { BLOCKS } from './elements';

const elementsOf = (parent?: Parents): Element[] =>
  [...(parent?.children ?? [])].filter((child) => child.type === 'element');

/** `line.begins` until the line has shown something. */
function keepIndents(parent: Element, line: { begins: boolean }): void {
  parent.children = parent.children.flatMap((node): ElementContent[] => {
    if (node.type === 'element') {
      if (node.tagName === 'br') line.begins = true;
      else keepIndents(node, line);
    }
    if (node.type !== 'text' || !line.begins) return [node];
    // The source begins a line after each break, and is otherwise wrapped in the place of a space.
    const [space = '', indent = ''] = /^\n?([ \t\n]*)/.exec(node.value) ?? [];
    const value = node.value.slice(space.length);
    line.begins = !value;
    return [
      {
        type: 'element',
        tagName: 'span',
        properties: { style: 'white-space:pre' },
        children: [{ type: 'text', value: indent.replaceAll('\n', ' ') }],
      },
      { type: 'text', value },
    ];
  });
}

/** LibreOffice writes indents that a browser would not show, a title as large letters, and a quotation for each paragraph. */
export function mendLibreOffice(page: Root): void {
  const [head, body] = elementsOf(elementsOf(page)[0]);
  const isItsOwn = elementsOf(head).some(
    ({ properties: { name, content } }) =>
      name === 'generator' && /^(Libre|Open)Office/.test(String(content)),
  );
  if (!isItsOwn) return;

  // Deeper in the page, its source is indented too.
  for (const block of elementsOf(body)) {
    const [first, ...others] = elementsOf(block);
    if (block.tagName === 'blockquote' && !BLOCKS.has(first?.tagName ?? '')) {
      block.tagName = 'p';
      block.properties.className = ['quote'];
    }
    if (block.tagName !== 'p') continue;
    const isAlone =
      others.length === 0 &&
      block.children.every(
        (node) => node.type !== 'text' || !node.value.trim(),
      );
    if (isAlone && Number(first?.properties.size) >= 6) block.tagName = 'h1';
    else keepIndents(block, { begins: true });
  }
}
