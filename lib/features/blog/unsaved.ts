import * as z from 'zod/mini';
import { keptPictureSchema } from '@/lib/features/pictures/kept-picture';
import { randomId } from '@/lib/platform/browser/random-id';
import {
  keysStartingWith,
  recall,
  remember,
} from '@/lib/platform/browser/storage';
import type { Post } from './post';

const editSchema = z.object({
  id: z.string(),
  editor: z.string(),
  basedOn: z.nullable(z.number()),
  published: z.boolean(),
  title: z.string(),
  content: z.string(),
  markdown: z.boolean(),
  picture: keptPictureSchema,
  alt: z.string(),
  /** The picture of the saved version, which the form must never delete. */
  savedPicture: z.optional(z.string()),
  /** Another form held this, and may have saved its picture. */
  resumed: z.optional(z.boolean()),
});

/** What one form holds. It is stored at every change, apart from every other form's. */
export type Edit = z.output<typeof editSchema>;

const prefix = (uid: string): string => `unsavedPost/${uid}/`;

export function startEdit(post?: Post): Edit {
  return {
    id: post?.id ?? randomId(),
    editor: randomId(),
    basedOn: post?.updatedAt ?? null,
    published: Boolean(post?.slug),
    title: post?.title ?? '',
    content: post?.content ?? '',
    markdown: post?.markdown ?? true,
    picture: post?.picture ?? null,
    alt: post?.alt ?? '',
    savedPicture: post?.picture?.url,
  };
}

export function keepEdit(uid: string, edit: Edit): void {
  remember(prefix(uid) + edit.editor, edit);
}

export function forgetEdit(uid: string, edit: Edit): void {
  remember(prefix(uid) + edit.editor, null);
}

/**
 * Moves unsaved text to a new form. The form that it came from may still be open in another tab,
 * and under one name each would overwrite the other with no warning.
 */
export function takeOver(uid: string, edit: Edit): Edit {
  const mine = { ...edit, editor: randomId(), resumed: true };
  keepEdit(uid, mine);
  forgetEdit(uid, edit);
  return mine;
}

export function unsavedEdits(uid: string): Edit[] {
  return keysStartingWith(prefix(uid)).flatMap(
    (key) => editSchema.safeParse(recall(key)).data ?? [],
  );
}

/** The address names the open form, so that a reload or a new login opens it again in this tab alone. */
export function markOpen(edit?: Edit): void {
  history.replaceState(null, '', edit ? `#${edit.editor}` : location.pathname);
}

export function interruptedEdit(uid: string): Edit | undefined {
  return unsavedEdits(uid).find(({ editor }) => location.hash === `#${editor}`);
}
