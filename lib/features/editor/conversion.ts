import { createManuscript } from './manuscript';
import { hasFormatting, paragraphsOf, plainTextOf } from './plain-text';
import { nodes } from './schema';

/** Markdown that shows as this plain text does. */
export function toFormatted(text: string): string {
  return createManuscript().write(nodes.doc.create(null, paragraphsOf(text)));
}

export function toPlain(markdown: string): { text: string; lossy: boolean } {
  const doc = createManuscript().read(markdown);
  return {
    text: plainTextOf(doc).replace(/\n+$/, ''),
    lossy: hasFormatting(doc),
  };
}
