import type { MDXComponents } from 'mdx/types';
import { PageBody } from '@/components/content/page-body';
import { PIECE_COMPONENTS } from '@/components/content/pieces';
import { ProseLink } from '@/components/content/prose-link';

/** Everything that the prose in content/pages may use. docs/content-files.md describes each. */
const components: MDXComponents = {
  ...PIECE_COMPONENTS,
  a: ProseLink,
  Written: ({ lines }: { lines: string[] }) => (
    <PageBody body={lines.join('\n')} />
  ),
};

export function useMDXComponents(): MDXComponents {
  return components;
}
