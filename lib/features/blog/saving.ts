import 'server-only';
import {
  pictureFields,
  PLACEHOLDER_PICTURE,
} from '@/lib/features/pictures/picture';
import { publishPicture } from '@/lib/features/pictures/server';
import { under } from '@/lib/firebase/node-query';
import { readValue } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { writeNodes, writePublicly } from '@/lib/platform/records/sequel';
import { type Post, postSchema } from './post';
import { claimSlug, indexEntries, indexRemovals } from './post-index';
import type { PostSave } from './schema';

// The three writes that a save can come to, once it has been checked.

interface Saving {
  actor: Actor;
  id: string;
  save: PostSave;
  before: Post | null;
  /** Fails if the lock has been lost. */
  confirm: () => Promise<void>;
}

const postPath = ({ id }: Saving): string => `blogPosts/${id}`;
const draftPath = ({ actor, id }: Saving): string =>
  `blogDrafts/${actor.uid}/${id}`;

function storedFields({ actor, id, save, before }: Saving): object {
  const now = new Date(Math.max(Date.now(), (before?.updatedAt ?? 0) + 1));
  // An older post keeps its date as it was written, and a picture address that we would not show.
  const keepsPicture = before && save.picture?.url === before.picture?.url;
  const isFirstPublished = !save.draft && !before?.slug && !before?.keptSlug;
  return {
    id,
    title: save.title,
    content: save.content,
    format: save.markdown ? 'markdown' : null,
    imageAlt: save.picture ? save.alt : '',
    authorId: actor.uid,
    authorDisplayName: actor.displayName,
    updatedAt: now.getTime(),
    editor: save.editor,
    ...(isFirstPublished && !before?.date && { date: now.toISOString() }),
    ...(!keepsPicture && {
      ...pictureFields(save.picture),
      imageUrl: save.picture?.url ?? PLACEHOLDER_PICTURE,
    }),
  };
}

/** A record moves whole, with any fields that an earlier site gave it. */
const movedFrom = async (path: string, saving: Saving): Promise<object> => ({
  ...Object(await readValue(path)),
  ...storedFields(saving),
});

async function keepDraft(saving: Saving): Promise<void> {
  await saving.confirm();
  await writeNodes(under(draftPath(saving), storedFields(saving)));
}

async function publish(saving: Saving): Promise<void> {
  const { actor, id, before, confirm } = saving;
  const fields =
    before && !before.slug
      ? { ...(await movedFrom(draftPath(saving), saving)), keptSlug: null }
      : storedFields(saving);
  const post = postSchema.parse({
    date: before?.date,
    sortKey: before?.sortKey,
    ...fields,
  });
  if (post.picture) await publishPicture(actor.uid, post.picture.url);
  const slug =
    before?.slug ||
    before?.keptSlug ||
    (await claimSlug(id, post.title, confirm));
  await confirm();
  await writePublicly({
    ...(before && indexRemovals(before)),
    ...under(postPath(saving), fields),
    ...indexEntries({ ...post, slug }),
    [draftPath(saving)]: null,
    [`withdrawnPosts/${id}`]: null,
  });
}

async function withdraw(saving: Saving, post: Post): Promise<void> {
  const fields = await movedFrom(postPath(saving), saving);
  await saving.confirm();
  await writePublicly({
    ...indexRemovals(post),
    [postPath(saving)]: null,
    [draftPath(saving)]: { ...fields, slug: null, keptSlug: post.slug },
    [`withdrawnPosts/${post.id}`]: { authorId: post.authorId },
  });
}

export function writeSave(saving: Saving): Promise<void> {
  const { save, before } = saving;
  if (!save.draft) return publish(saving);
  return before?.slug ? withdraw(saving, before) : keepDraft(saving);
}
