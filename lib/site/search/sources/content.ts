import type { Content } from '@/lib/platform/content/content';
import { fullTerm } from '@/lib/platform/content/glossary';
import { routes } from '@/lib/shared/routes';
import { inMemory, type Live, type Source } from '../source';

/** The words of an information page, which only its components can give. */
export interface PageText {
  url: string;
  title: string;
  text: string;
}

const live = ({ url, title, text }: PageText, detail?: string): Live => ({
  doc: { id: url, at: 0, title, text },
  shown: { url, detail },
});

export function contentSources(content: Content, pages: PageText[]): Source[] {
  const glossary = content.pages.find(({ name }) => name === 'glossary');
  const terms = glossary
    ? content.glossary.map((entry) =>
        live({
          url: `${glossary.path}#${entry.id}`,
          title: fullTerm(entry),
          text: entry.meaning,
        }),
      )
    : [];
  const parishes = content.parishes.map(
    ({ id, name, place, address, about, sample }) =>
      live(
        {
          url: routes.parish(id),
          title: name,
          text: [place, about, address].filter(Boolean).join(' · '),
        },
        sample ? 'Sample parish' : undefined,
      ),
  );
  return [
    inMemory(
      'page',
      pages.map((page) => live(page)),
    ),
    inMemory('glossary', terms),
    inMemory('parish', parishes),
  ];
}
