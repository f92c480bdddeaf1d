import { readContent } from '@/lib/platform/content/read';

/** Stands in for components/search/page-texts.ts, since Jest cannot load components. e2e/search.spec.ts has the real one. */
export const pageTexts = async () =>
  (await readContent()).pages.map(({ path, title, description }) => ({
    url: path,
    title,
    text: description,
  }));
