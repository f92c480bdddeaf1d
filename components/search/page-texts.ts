import { isValidElement, type ReactNode } from 'react';
import { pages, type StaticPage } from '@/lib/platform/content/pages';
import { once } from '@/lib/shared/once';
import { routes } from '@/lib/shared/routes';
import type { Searchable } from '@/lib/site/search/rank';

const INLINE = /^(a|cite|em|i|span|strong)$/;

/** The words that prose draws, facts included. A client component cannot run here, and gives its children. */
function textOf(node: ReactNode): string {
  if (Array.isArray(node)) return node.map(textOf).join('');
  if (typeof node === 'string' || typeof node === 'number') return String(node);
  if (!isValidElement<{ children?: ReactNode }>(node)) return '';
  const { type, props } = node;
  if (typeof type === 'function' && !('$$typeof' in type))
    return textOf((type as (props: object) => ReactNode)(props));
  const inner = textOf(props.children);
  return typeof type === 'string' && !INLINE.test(type) ? ` ${inner} ` : inner;
}

async function searchable({
  path,
  file,
  title,
  description,
}: StaticPage): Promise<Searchable> {
  // Each term of the glossary is a result of its own.
  const prose =
    file &&
    path !== routes.glossary &&
    (await import(`@/content/pages/${file}`)).default({});
  return {
    kind: 'Page',
    href: path,
    title,
    text: `${description} ${textOf(prose)}`,
  };
}

export const pageTexts = once(() => Promise.all(pages.map(searchable)));
