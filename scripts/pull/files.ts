import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { pages as listed } from '../../content/pages';
import { parishes } from '../../content/parishes';
import { checkContent } from '../../lib/platform/content/check';
import type { Content } from '../../lib/platform/content/content';
import { FACT_NAMES, FACTS } from '../../lib/platform/content/facts';
import { originalOf } from '../../lib/platform/content/original';
import {
  editedPageSchema,
  nameOf,
  pagesSchema,
} from '../../lib/platform/content/pages';
import { fileOf } from '../../lib/platform/prose/page/file';
import type { Unpulled } from './edits';
import { rewritten } from './rewrite';

/** By path, in the order of writing. Null deletes the file. */
export type Files = Map<string, string | null>;

const LISTING = 'content/pages.ts';

async function rewrite(
  file: string,
  name: string,
  before: unknown,
  after: unknown,
): Promise<string> {
  const source = await readFile(file, 'utf8');
  return rewritten({ file, source, name, before, after });
}

/** A page's lines in the list. They leave out what goes without saying. */
function linesOf(name: string, value: unknown): object {
  const { body, ...page } = editedPageSchema.parse(value);
  const { path, file, label, inMenu, hidden, formerPaths, ...rest } = page;
  return JSON.parse(
    JSON.stringify({
      path,
      file: body === undefined ? file : `${name}.mdx`,
      label,
      ...(!inMenu && { inMenu }),
      ...rest,
      ...(hidden && { hidden }),
      ...(formerPaths.length > 0 && { formerPaths }),
    }),
  );
}

async function pageFiles(edits: Unpulled[], content: Content): Promise<Files> {
  const names = pagesSchema.parse(listed).map(nameOf);
  const lines = new Map<string | undefined, object>(
    listed.map((page, index) => [names[index], page]),
  );
  const written: Files = new Map();
  const deleted: Files = new Map();
  for (const { key, value } of edits) {
    const name = key.slice('pages/'.length);
    const file = `content/pages/${name}.mdx`;
    const original: { body?: string } = Object(await originalOf(key));
    const { body }: { body?: string } = Object(value);
    if (value === undefined) {
      lines.delete(name);
      if (original.body !== undefined) deleted.set(file, null);
      continue;
    }
    lines.set(name, linesOf(name, value));
    if (body !== undefined && body !== original.body)
      written.set(file, fileOf(body, content));
  }
  const after = [...lines.values()];
  checkContent(LISTING, pagesSchema, after);
  if (!isDeepStrictEqual(after, listed))
    written.set(LISTING, await rewrite(LISTING, 'pages', listed, after));
  // The list never names a file that is missing, even if the command is cut short.
  return new Map([...written, ...deleted]);
}

/** What `content/` must become to hold these edits. It writes nothing. */
export async function filesFor(
  edits: Unpulled[],
  content: Content,
): Promise<Files> {
  const files = await pageFiles(
    edits.filter(({ key }) => key.startsWith('pages/')),
    content,
  );
  for (const { key, value } of edits) {
    const name = FACT_NAMES.find((each) => key === `facts/${each}`);
    if (!name) continue;
    const file = `content/${name}.ts`;
    const constant = name === 'books' ? 'reading' : name;
    // The site's parishes may come from format 1's list, and not from their file.
    const filed = name === 'parishes' ? parishes : FACTS[name].shipped;
    files.set(file, await rewrite(file, constant, filed, value));
  }
  return files;
}
