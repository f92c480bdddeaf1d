import { defineNode } from '@/lib/platform/records/node';
import { contentsSchema, leafSchema, sourceSchema } from './schema';

// Each is written together with its text's entry in the catalogue, whose `updatedAt` is their `version`.

/** As the administrator gave it, for his next correction. */
export const librarySources = defineNode({
  name: 'librarySources',
  schema: sourceSchema,
  personal: 'none',
});

export const libraryContents = defineNode({
  name: 'libraryContents',
  schema: contentsSchema,
  personal: 'none',
});

/** `{text}:{number}`: a few pages' worth of passages, so that no reader waits for the whole text. */
export const libraryLeaves = defineNode({
  name: 'libraryLeaves',
  schema: leafSchema,
  personal: 'none',
});
