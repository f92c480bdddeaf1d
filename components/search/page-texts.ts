import { createElement, isValidElement, type ReactNode } from 'react';
import { LatestPosts } from '@/components/content/latest-posts';
import { PageProse } from '@/components/content/page-prose';
import { ProgramsAtAGlance } from '@/components/content/programs-at-a-glance';
import { NextEvents } from '@/components/events/next-events';
import { NextService } from '@/components/events/next-service';
import { NextAtParish } from '@/components/parishes/next-at-parish';
import type { Content } from '@/lib/platform/content/content';
import type { InfoPage } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { formatTuition } from '@/lib/platform/content/program-wording';
import { offeredIn } from '@/lib/platform/content/programs';
import { routes } from '@/lib/shared/routes';
import type { PageText } from '@/lib/site/search/sources/content';

const INLINE = /^(a|cite|em|i|span|strong)$/;

/** These show records. A page's text is kept until the next edit, so it would outlast a post that is deleted. */
const LIVE = new Set<unknown>([
  LatestPosts,
  NextAtParish,
  NextEvents,
  NextService,
]);

/** The words that prose draws, facts included. A client component cannot run here, and gives its children. */
async function textOf(node: ReactNode): Promise<string> {
  if (Array.isArray(node))
    return (await Promise.all(node.map(textOf))).join('');
  if (typeof node === 'string' || typeof node === 'number') return String(node);
  if (!isValidElement<{ children?: ReactNode; className?: string }>(node))
    return '';
  const { type, props } = node;
  if (LIVE.has(type)) return '';
  if (typeof type === 'function' && !('$$typeof' in type))
    return textOf(await (type as (props: object) => ReactNode)(props));
  const inner = await textOf(props.children);
  const standsApart =
    typeof type === 'string'
      ? !INLINE.test(type)
      : props.className?.startsWith('button');
  return standsApart ? ` ${inner} ` : inner;
}

async function searchable(page: InfoPage, content: Content): Promise<PageText> {
  const { path, title, description } = page;
  // Each term of the glossary is a result of its own.
  const prose = page.name !== 'glossary' && createElement(PageProse, { page });
  const programs = offeredIn(content).filter((each) => each.path === path);
  const facts =
    programs.length > 0 && createElement(ProgramsAtAGlance, { programs });
  // The page says "Cost", but this is the word that people look for.
  const fees = programs.map(
    ({ name, tuition }) => `Tuition for ${name}: ${formatTuition(tuition)}.`,
  );
  return {
    url: path,
    title,
    text: `${description} ${await textOf([facts, prose])} ${fees.join(' ')}`,
  };
}

const known = new WeakMap<Content, PageText[]>();

export async function pageTexts(): Promise<PageText[]> {
  const content = await readContent();
  const texts =
    known.get(content) ??
    (await Promise.all(
      content.pages
        .filter(({ path }) => path !== routes.search)
        .map((page) => searchable(page, content)),
    ));
  known.set(content, texts);
  return texts;
}
