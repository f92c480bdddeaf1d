import * as z from 'zod/mini';
import { escapeMarkup } from '@/lib/shared/text/markup';
import type { Setting } from './setting';

const storedSchema = z.array(z.object({ id: z.string(), content: z.string() }));

/** Takes in the notes of the footnotes block, which are stored beside the post. */
export function readFootnotes({ item, footnotes, notes }: Setting): void {
  try {
    for (const { id, content } of storedSchema.parse(
      JSON.parse(item.footnotes || '[]'),
    ))
      footnotes.set(id, content);
  } catch {
    notes.add('Its footnotes are damaged in the file, and are left out.');
  }
}

/** Adds a note, and gives its mark as the footnotes block writes one. */
export function footnoteMark(html: string, { footnotes }: Setting): string {
  const number = footnotes.size + 1;
  const id = `note-${number}`;
  footnotes.set(id, html);
  return `<sup data-fn="${id}" class="fn"><a href="#${id}" id="${id}-link">${number}</a></sup>`;
}

export function footnoteList({ footnotes }: Setting): string {
  const notes = [...footnotes].map(
    ([id, html]) => `<li id="${escapeMarkup(id)}">${html}</li>`,
  );
  return notes.length > 0
    ? `<ol class="wp-block-footnotes">${notes.join('')}</ol>`
    : '';
}
