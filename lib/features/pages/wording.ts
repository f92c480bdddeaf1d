import type { InfoPage } from '@/lib/platform/content/pages';
import { pageInWords } from '@/lib/platform/prose/page/words';

/** A version of a page, for showing how it differs from another. */
export function versionInWords(value: unknown): string {
  const { title, description, path, hidden, body } = value as Partial<InfoPage>;
  return [
    `Title: ${title}`,
    `Description: ${description}`,
    path && `Address: ${path}`,
    hidden && 'Hidden from visitors',
    body && pageInWords(body),
  ]
    .filter(Boolean)
    .join('\n\n');
}
