import 'server-only';
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { bodyOf } from '@/lib/platform/prose/page/file';
import { SHIPPED } from './content';
import { FACT_NAMES, FACTS } from './facts';
import type { EditKey } from './revision';

export function pageFile(file: string): Promise<string> {
  return readFile(path.join(process.cwd(), 'content/pages', file), 'utf8');
}

/** What `content/` holds for a key, in the shape that an edit has. Undefined for a page made in the browser. */
export async function originalOf(key: EditKey): Promise<unknown> {
  const fact = FACT_NAMES.find((name) => key === `facts/${name}`);
  if (fact) return FACTS[fact].shipped;
  const found = [...SHIPPED.pages, ...SHIPPED.hiddenPages].find(
    ({ name }) => key === `pages/${name}`,
  );
  if (!found) return undefined;
  const { name, ...page } = found;
  return page.file
    ? { ...page, body: bodyOf(await pageFile(page.file)) }
    : page;
}

export function markOf(original: unknown): string {
  if (original === undefined) return '';
  const hash = createHash('sha256').update(JSON.stringify(original));
  return hash.digest('hex').slice(0, 16);
}
