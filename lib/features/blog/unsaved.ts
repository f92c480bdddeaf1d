import * as z from 'zod/mini';
import { keptPictureSchema } from '@/lib/features/pictures/kept-picture';
import { recordingSchema } from '@/lib/features/recordings/recording';
import {
  forgetForm,
  keepForm,
  recallForm,
} from '@/lib/platform/browser/kept-form';
import { randomId } from '@/lib/platform/browser/random-id';
import { keysStartingWith } from '@/lib/platform/browser/storage';
import { localMomentOf } from './local-moment';
import { type Post, type Writing, writingOf } from './post';

const writingSchema = z.object({
  title: z.string(),
  content: z.string(),
  markdown: z.boolean(),
  picture: keptPictureSchema,
  alt: z.string(),
  // Format 1's forms had neither, and a save that names neither leaves the post's own.
  topics: z.optional(z.array(z.string())),
  recording: z.optional(z.nullable(recordingSchema)),
});

const editSchema = z.extend(writingSchema, {
  id: z.string(),
  editor: z.string(),
  basedOn: z.nullable(z.number()),
  published: z.boolean(),
  /** The saved version is waiting for its time. */
  scheduled: z.optional(z.boolean()),
  /** Null to publish at once. */
  schedule: z.optional(
    z.nullable(
      z.object({
        day: z.string(),
        time: z.string(),
        at: z.nullable(z.string()),
      }),
    ),
  ),
  emailIt: z.optional(z.boolean()),
  /** Typed and not yet added. A save adds it. */
  newTopic: z.optional(z.string()),
  /** What a Word file or an earlier version has taken the place of, oldest first. */
  replaced: z.optional(
    z.array(z.object({ news: z.string(), before: writingSchema })),
  ),
  /** The picture of the saved version, which the form must never delete. */
  savedPicture: z.optional(z.string()),
  /** Another form held this, and may have saved its picture. */
  resumed: z.optional(z.boolean()),
});

/** What one form holds. It is stored whole at every change, apart from every other form's. */
export type Edit = z.output<typeof editSchema>;

const prefix = (uid: string): string => `unsavedPost/${uid}/`;

export const keyOf = (uid: string, editor: string): string =>
  prefix(uid) + editor;

const editAt = (key: string): Edit | undefined =>
  editSchema.safeParse(recallForm(key)).data;

/** What ties a form to a saved version, or to none. */
export function basisOf(
  post?: Post,
): Pick<Edit, 'id' | 'basedOn' | 'published' | 'scheduled' | 'savedPicture'> {
  return {
    id: post?.id ?? randomId(),
    basedOn: post?.updatedAt ?? null,
    published: Boolean(post?.slug),
    scheduled: Boolean(post?.publishAt),
    savedPicture: post?.picture?.url,
  };
}

export function startEdit(post?: Post): Edit {
  return {
    ...basisOf(post),
    editor: randomId(),
    title: post?.title ?? '',
    content: post?.content ?? '',
    markdown: post?.markdown ?? true,
    picture: post?.picture ?? null,
    alt: post?.alt ?? '',
    topics: post?.topics ?? [],
    recording: post?.recording ?? null,
    emailIt: post?.emailIt,
    schedule: post?.publishAt ? localMomentOf(post.publishAt) : null,
  };
}

export const writingIn = (edit: Edit): Writing =>
  writingOf({
    ...edit,
    topics: edit.topics ?? [],
    recording: edit.recording ?? null,
  });

export function forgetEdit(uid: string, editor: string): void {
  forgetForm(keyOf(uid, editor));
}

/**
 * Moves unsaved text, if there still is any, to a new form. The form that it came from may be open in
 * another tab, and under one name each would overwrite the other with no warning.
 */
export function takeOver(uid: string, editor: string): Edit | undefined {
  const edit = editAt(keyOf(uid, editor));
  if (!edit) return undefined;
  const mine = { ...edit, editor: randomId(), resumed: true };
  keepForm(keyOf(uid, mine.editor), mine);
  forgetEdit(uid, editor);
  return mine;
}

export function unsavedEdits(uid: string): Edit[] {
  return keysStartingWith(prefix(uid)).flatMap((key) => editAt(key) ?? []);
}

/** The address names the open form, so that a reload or a new login opens it again in this tab alone. */
export function markOpen(edit?: Edit): void {
  const fragment = edit ? `#${edit.editor}` : '';
  if (location.search + location.hash !== fragment)
    history.replaceState(null, '', location.pathname + fragment);
}

export const interruptedEdit = (uid: string): Edit | undefined =>
  takeOver(uid, location.hash.slice(1));
