import type { z } from 'zod';
import { pages as listed } from '@/content/pages';
import { checkContent } from './check';
import { FACT_NAMES, FACTS, type Facts } from './facts';
import {
  editedPageSchema,
  followed,
  type InfoPage,
  nameOf,
  pagesSchema,
} from './pages';
import type { Revision } from './revision';
import { isSetUp } from './set-up';

/** Every word and fact about the church: `content/`, with any edits laid over it. */
export interface Content extends Facts {
  /** Those that can be read. */
  pages: InfoPage[];
  /** Also those that are not set up, such as Give with no way to give. */
  hiddenPages: InfoPage[];
  /** The newest revision of each thing that has one, by its key. */
  edits: ReadonlyMap<string, Revision>;
  /** The keys of edits that no longer pass their schema, so that the original shows. */
  unreadable: string[];
}

const SHIPPED_PAGES = checkContent('content/pages.ts', pagesSchema, listed).map(
  (page): InfoPage => ({ ...page, name: nameOf(page) }),
);

const SHIPPED_FACTS = Object.fromEntries(
  FACT_NAMES.map((name) => {
    const { schema, shipped } = FACTS[name];
    return [name, checkContent(`content/${name}.ts`, schema, shipped)];
  }),
) as Facts;

function savedIn<T>({ json }: Revision, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** An edit of a title alone leans on the page's file, which a later deploy may have removed. */
const hasItsWords = ({ file, body }: Omit<InfoPage, 'name'>): boolean =>
  !file ||
  body !== undefined ||
  SHIPPED_PAGES.some((page) => page.file === file);

export function contentWith(revisions: Revision[]): Content {
  const facts: Record<string, unknown> = { ...SHIPPED_FACTS };
  const pages = new Map(SHIPPED_PAGES.map((page) => [page.name, page]));
  const unreadable = [];
  for (const revision of revisions) {
    const [kind, name = ''] = revision.key.split('/');
    if (kind === 'pages' && revision.action === 'deleted') pages.delete(name);
    if (revision.action !== 'saved') continue;
    const fact = kind === 'facts' && FACT_NAMES.find((each) => each === name);
    const value = fact && savedIn<unknown>(revision, FACTS[fact].schema);
    const page = kind === 'pages' && savedIn(revision, editedPageSchema);
    if (value) facts[name] = value;
    else if (page && hasItsWords(page)) pages.set(name, { ...page, name });
    else unreadable.push(revision.key);
  }
  const isShown = ({ hidden, path }: InfoPage): boolean =>
    !hidden && isSetUp(facts as Facts, path);
  return {
    ...(facts as Facts),
    programs: (facts as Facts).programs.map((program) => ({
      ...program,
      path: followed([...pages.values()], program.path),
    })),
    pages: [...pages.values()].filter(isShown),
    hiddenPages: [...pages.values()].filter((page) => !isShown(page)),
    edits: new Map(revisions.map((revision) => [revision.key, revision])),
    unreadable,
  };
}

/** Programs whose page cannot be read. One that is retired needs none. */
export const strayPrograms = ({
  programs,
  pages,
}: Content): Facts['programs'] =>
  programs.filter(
    ({ path, retired }) =>
      !retired && !pages.some((page) => page.path === path),
  );

/** `content/` alone. The site reads through `readContent`. */
export const SHIPPED = contentWith([]);

for (const { id } of strayPrograms(SHIPPED))
  throw new Error(
    `Please correct content/programs.ts:\n  ${id} > path: No page in content/pages.ts has this address`,
  );

/** One of the pages that the site fills itself, which can be neither moved nor removed. */
export function pageAt({ pages }: Content, path: string): InfoPage {
  const found = pages.find((each) => each.path === path);
  if (!found) throw new Error(`content/pages.ts has no page at "${path}"`);
  return found;
}

/**
 * For a piece that names a fact. A slip in `content/` stops the build. But an edit may lack what a
 * later file names, and then the piece shows nothing.
 */
export function named<T>(
  { edits }: Content,
  found: T | undefined,
  fault: string,
): T | undefined {
  if (found === undefined && edits.size === 0) throw new Error(fault);
  return found;
}
