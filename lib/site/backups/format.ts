import { createHash } from 'node:crypto';
import * as z from 'zod';
import { savedFieldsSchema } from '@/lib/firebase/document-values';
import type { Paged } from '@/lib/shared/paging';

// Every release must restore every earlier format. See docs/commands.md before changing this file.

/** Format 1's database paths stop at two keys. Format 2's go to each node's depth. */
export const FORMAT = 2;
export const MANIFEST = 'manifest.json';
export const FILES_FOLDER = 'files';

/** The folder of Storage that has the site's own backups. It is neither saved, cleared nor served. */
export const SHELF = 'nightlyBackups';

/** Likewise, the copies of the search index. */
export const SEARCH_COPIES = 'searchIndex';

export const isCopy = (file: string): boolean =>
  [SHELF, SEARCH_COPIES].some((folder) => file.startsWith(`${folder}/`));

export const sha256Of = (content: Buffer | string): string =>
  createHash('sha256').update(content).digest('hex');

export const checksum = z.string().regex(/^[0-9a-f]{64}$/);
const text = z.string().optional();

const contact = { email: text, displayName: text, photoURL: text };

export const RECORD_SCHEMAS = {
  accounts: z.object({
    uid: z.string().min(1).max(128),
    ...contact,
    emailVerified: z.boolean(),
    phoneNumber: text,
    disabled: z.boolean(),
    customClaims: z.record(z.string(), z.unknown()).optional(),
    providerData: z.array(
      z.object({ providerId: z.string(), uid: z.string(), ...contact }),
    ),
    metadata: z.object({ creationTime: text, lastSignInTime: text }),
  }),
  documents: z.object({
    path: z.string().regex(/^[^/]+\/[^/]+$/),
    fields: savedFieldsSchema,
  }),
  database: z.object({
    path: z.string().regex(/^[^/.#$[\]]+(\/[^/.#$[\]]+)*$/),
    value: z.unknown().refine((value): boolean => value !== undefined),
  }),
  files: z.object({
    name: z.string().min(1),
    sha256: checksum,
    size: z.int().min(0),
    contentType: text,
    cacheControl: text,
    contentDisposition: text,
    /** Holds the tokens in the addresses of pictures from before this site. */
    metadata: z.record(z.string(), z.string()).optional(),
  }),
};

export type Part = keyof typeof RECORD_SCHEMAS;
export type Saved<P extends Part> = z.output<(typeof RECORD_SCHEMAS)[P]>;

/** Each page's `next` is a cursor from which a later reading can go on. Null says that there is no more. */
export type Pages<P extends Part> = AsyncGenerator<Paged<Saved<P>>>;

/** In the order of saving. On a site in use, a record is then never saved without the newer account or file that it names. */
export const PARTS = ['database', 'documents', 'accounts', 'files'] as const;

export const linesOf = (records: object[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const NOUNS: Record<Part, string> = {
  accounts: 'account',
  documents: 'document',
  database: 'database record',
  files: 'file',
};

export const manifestSchema = z.object({
  format: z.int().min(1).max(FORMAT),
  project: z.string(),
  createdAt: z.iso.datetime(),
  parts: z.record(
    z.enum(PARTS),
    z.object({ records: z.int().min(0), sha256: checksum }),
  ),
});

export type Manifest = z.output<typeof manifestSchema>;
