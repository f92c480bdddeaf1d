import 'server-only';
import type { Content } from '@/lib/platform/content/content';
import { pageNamed } from './address';
import { keyOf } from './reading';
import { pageDrafts } from './records';

/** The wanted name, or else it with a number: one that no page has had and no draft is waiting for. */
export async function freeName(
  content: Content,
  wanted: string,
  suits: (name: string) => boolean = () => true,
): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted}-${number}`;
    if (
      pageNamed(content, name) ||
      content.edits.has(keyOf(name)) ||
      !suits(name)
    )
      continue;
    const { items } = await pageDrafts.page('of', { page: name, limit: 1 });
    if (items.length === 0) return name;
  }
}
