import type { Changes } from '@/lib/firebase/nodes';
import { mentionsIn } from '@/lib/shared/citations/mentions';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import type { Post } from './post';

/** What lets a passage of the library list the posts that cite it. */
export function mentionEntries({ id, sortKey, title, content }: Post): Changes {
  if (!SORT_KEY_PATTERN.test(sortKey)) return {};
  return Object.fromEntries(
    [...mentionsIn(`${title}\n${content}`)].map(([word, numbers]) => [
      `postMentions/${word}:${sortKey}`,
      { post: id, numbers: [...numbers].join(' ') },
    ]),
  );
}
