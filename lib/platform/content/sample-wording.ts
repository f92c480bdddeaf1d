import 'server-only';
import type { Content } from './content';
import { pageFile } from './original';
import type { InfoPage } from './pages';

const MARK = /^\s*<SampleWording\s*\/>/m;

/** The pages that still bear the notice of sample wording. The owner confirms one by removing the notice. */
export async function samplePages({ pages }: Content): Promise<InfoPage[]> {
  const bodies = await Promise.all(
    pages.map(({ body, file }) => body ?? (file ? pageFile(file) : '')),
  );
  return pages.filter((_page, index) => MARK.test(bodies[index] ?? ''));
}
