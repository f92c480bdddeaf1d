import 'server-only';
import * as z from 'zod';
import { mentionEntries } from '@/lib/features/blog/mentions';
import { blogPosts } from '@/lib/features/blog/records';
import { pagesOfNodes, updateNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import { defineJob } from '@/lib/platform/jobs/job';

const PAGE = 200;
const SHIFT_MS = 5_000;

/** A post notes its own mentions as it is saved. This does it for those from before there was a library. */
export const findingMentions = defineJob({
  name: 'find-citations',
  /** The last post that was read. */
  schema: z.string(),
  title: () => 'Finding the posts that cite the library',
  async run(after) {
    const { name, schema } = blogPosts;
    const stopAt = performance.now() + SHIFT_MS;
    for await (const page of pagesOfNodes(name, PAGE, after)) {
      const entries = parseChildren(schema, name, page).map(mentionEntries);
      await updateNodes(Object.assign({}, ...entries));
      refreshPublicPages();
      if (performance.now() > stopAt) return page.at(-1)?.key;
    }
    return undefined;
  },
});
