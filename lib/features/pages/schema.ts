import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { idSchema, lineSchema, textSchema } from '@/lib/shared/validate';

const basedOn = z
  .string('Send basedOn: the version that you read, or null for a new page.')
  .max(200)
  .nullable();

const path = textSchema('The address', LIMITS.pageAddress);

/** Never trimmed, so that a refusal's line is the line that was sent. */
const body = textSchema('The text', LIMITS.page, (text) => text);

export const wordsSchema = z.object({
  title: lineSchema('Title', LIMITS.title),
  description: lineSchema('Description', LIMITS.pageDescription),
  body,
});

export type Words = z.output<typeof wordsSchema>;

const draftMark = z.strictObject({ id: idSchema, at: z.number() });

export type DraftMark = z.output<typeof draftMark>;

export const publicationSchema = wordsSchema.extend({
  basedOn,
  /** For a new page that is not to be at `/{name}`. */
  path: path.optional(),
  /** The draft that this was, which goes unless it has been saved again since. */
  draft: draftMark.nullish(),
});

export type Publication = z.output<typeof publicationSchema>;

export const settingsSchema = z.strictObject({
  basedOn,
  path: path.optional(),
  hidden: z.boolean().optional(),
});

export type Settings = z.output<typeof settingsSchema>;

export const deletionSchema = z.object({ basedOn });

export const restoringSchema = z.strictObject({ revision: idSchema, basedOn });

const orNone = z.union([idSchema, z.literal('')]);

/** `page` is empty for a new page that has no name yet. */
export const proposalSchema = wordsSchema.extend({
  page: orNone,
  path,
  basedOn,
});

export type Proposal = z.output<typeof proposalSchema>;

/** A draft may be unfinished or at fault. It is checked when it is published. */
export const draftingSchema = proposalSchema.extend({
  title: textSchema('Title', LIMITS.title),
  description: textSchema('Description', LIMITS.pageDescription),
  /** The `at` of the draft that was being edited. Null for a new one. */
  replaces: z.number().nullable(),
});

export type Drafting = z.output<typeof draftingSchema>;

export const formQuerySchema = z.object({
  page: orNone.default(''),
  draft: orNone.default(''),
});

export const draftQuerySchema = z.object({ at: z.coerce.number() });

export interface Published extends Words {
  version: string;
}

export interface PageRow {
  name: string;
  title: string;
  path: string;
  formerPaths: string[];
  label?: string;
  inMenu: boolean;
  hidden: boolean;
  /** It shows facts that have yet to be given, so nobody can read it. */
  awaitsFacts: boolean;
  originalChanged: boolean;
}

export interface DeletedRow {
  name: string;
  title: string;
  /** Restoring this revision brings the page back. */
  deletion: string;
}

export interface PageList {
  pages: PageRow[];
  deleted: DeletedRow[];
}

export interface DraftRow extends DraftMark {
  page: string;
  title: string;
  /** The name of who saved it. */
  by: string;
}

export interface OpenPage extends Published, PageRow {
  /** It keeps its address, and stays. */
  fixed: boolean;
  /** Otherwise the site fills it, and it has only a title and a description. */
  hasProse: boolean;
  hasOriginal: boolean;
  inAMenu: boolean;
}

/** What the page's form opens with. */
export interface Opened {
  page: OpenPage | null;
  draft: (Proposal & DraftMark) | null;
  otherDrafts: DraftRow[];
}

/** What to know before publishing. */
export interface Advice {
  /** The name to publish it under. */
  name: string;
  deadLinks: string[];
  /** What someone else has published since it was begun. Null if they deleted the page. */
  theirs?: Published | null;
}

export interface Dependents {
  /** What links to it, in words. */
  links: string[];
  /** The names of the programs that it describes, which keep it from being hidden or deleted. */
  programs: string[];
}
