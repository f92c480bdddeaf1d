import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import type { Changes } from '@/lib/firebase/nodes';
import { writeNodes } from '@/lib/platform/records/sequel';
import { found } from '@/lib/shared/errors';
import { scheduleEntries } from './schedule';
import { isComplete, type Post, postSchema, type Writing } from './post';
import { uploadEntries } from './post-uploads';
import { blogDrafts, blogPosts } from './records';
import { keepDraft, publish } from './saving';
import { writingFields } from './stored-fields';
import { excerptOf } from './text';
import { tidyTopics } from './topics';

/** A post that was written on another site. Its author has an id, but need not be a member. */
interface Arrival
  extends
    Omit<Writing, 'recording'>,
    Pick<Post, 'id' | 'authorId' | 'authorName' | 'date' | 'editor'> {
  /** A scheduled one appears at its `date`. */
  state: 'published' | 'draft' | 'scheduled';
  /** The words wanted for its address, if not its title's. */
  slug?: string;
}

function fieldsOf(arrival: Arrival): object {
  const { id, authorId, authorName, state, date, topics } = arrival;
  const scheduled = state === 'scheduled' && date && isComplete(arrival);
  return {
    ...writingFields({
      ...arrival,
      topics: tidyTopics(topics),
      recording: null,
    }),
    id,
    authorId,
    editor: arrival.editor,
    authorDisplayName: authorName,
    excerpt: excerptOf(arrival),
    date: state === 'scheduled' ? null : date,
    publishAt: scheduled ? new Date(date).toISOString() : null,
    // Drafts are listed by this, and a published post would show it as a change.
    updatedAt: state === 'published' ? null : Date.now(),
  };
}

/** Stores a post in one commit with `also`, unless its id is stored already. The caller checks who may. */
export function addPost(arrival: Arrival, also: Changes = {}): Promise<Post> {
  const { id, authorId, state, slug } = arrival;
  const read = async (): Promise<Post | null> =>
    (await blogPosts.read(id)) ?? blogDrafts.read(authorId, id);

  async function add(confirm: () => Promise<void>): Promise<void> {
    const fields = fieldsOf(arrival);
    const post = postSchema.parse(fields);
    const entries = {
      ...also,
      ...uploadEntries(post),
      ...scheduleEntries(post, null, post.publishAt),
    };
    const saving = {
      id,
      authorId,
      fields,
      confirm,
      before: null,
      also: entries,
    };
    await (state === 'published' ? publish(saving, slug) : keepDraft(saving));
  }

  return withLock(
    `post-${id}`,
    async (confirm) => {
      await ((await read()) ? writeNodes(also) : add(confirm));
      return found(await read(), 'The post was deleted as it was added.');
    },
    { holder: 'import' },
  );
}
