import 'server-only';
import { under } from '@/lib/firebase/node-query';
import { type Changes, readValue } from '@/lib/firebase/nodes';
import { newEvent } from '@/lib/platform/jobs/queues';
import { nodeEvents } from '@/lib/platform/jobs/records';
import { writeNodes, writePublicly } from '@/lib/platform/records/sequel';
import { publishAttachments } from './attachments';
import { type Post, postSchema } from './post';
import { claimSlug, indexEntries, indexRemovals } from './post-index';

// The three writes that a save can come to, once it has been checked.

export interface Saving {
  id: string;
  authorId: string;
  /** The stored fields that change. */
  fields: object;
  before: Post | null;
  /** What else goes into the same commit. */
  also: Changes;
  /** Fails if the lock has been lost. */
  confirm: () => Promise<void>;
}

const postPath = ({ id }: Saving): string => `blogPosts/${id}`;
const draftPath = ({ authorId, id }: Saving): string =>
  `blogDrafts/${authorId}/${id}`;

/** A record moves whole, with any fields that an earlier site gave it. */
const movedFrom = async (
  path: string,
  { fields }: Saving,
): Promise<object> => ({
  ...Object(await readValue(path)),
  ...fields,
});

/** The name of a job that announcements do, since they know of posts and posts do not know of them. */
export const EMAIL_POST = 'email-post';

function emailingEntry({ id, authorId }: Saving): Changes {
  const event = newEvent(EMAIL_POST, id, { by: authorId });
  return { [`${nodeEvents.name}/${event.id}`]: event };
}

export async function keepDraft(saving: Saving): Promise<void> {
  await saving.confirm();
  await writeNodes({
    ...saving.also,
    ...under(draftPath(saving), saving.fields),
  });
}

/** A first address is made of `wanted`, or else of the title. */
export async function publish(saving: Saving, wanted?: string): Promise<void> {
  const { id, before, confirm } = saving;
  const fields =
    before && !before.slug
      ? {
          ...(await movedFrom(draftPath(saving), saving)),
          keptSlug: null,
          publishAt: null,
          missed: null,
        }
      : saving.fields;
  const post = postSchema.parse({
    id,
    date: before?.date,
    sortKey: before?.sortKey,
    ...fields,
  });
  await publishAttachments(post, before);
  const slug =
    before?.slug ||
    before?.keptSlug ||
    (await claimSlug(id, wanted || post.title, confirm));
  const changes = {
    ...saving.also,
    ...(before && indexRemovals(before)),
    ...under(postPath(saving), { ...fields, emailIt: null }),
    ...(post.emailIt && emailingEntry(saving)),
    ...indexEntries({ ...post, slug }),
    [draftPath(saving)]: null,
    [`withdrawnPosts/${id}`]: null,
  };
  // After the parsing, which could outlast the time that this buys.
  await confirm();
  await writePublicly(changes);
}

export async function withdraw(saving: Saving, post: Post): Promise<void> {
  const fields = await movedFrom(postPath(saving), saving);
  const changes = {
    ...saving.also,
    ...indexRemovals(post),
    [postPath(saving)]: null,
    [draftPath(saving)]: { ...fields, slug: null, keptSlug: post.slug },
    [`withdrawnPosts/${post.id}`]: { authorId: post.authorId },
  };
  await saving.confirm();
  await writePublicly(changes);
}
