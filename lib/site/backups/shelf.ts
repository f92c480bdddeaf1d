import 'server-only';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from 'zod';
import { listFiles, readFile, saveFile } from '@/lib/firebase/files';
import {
  checksum,
  linesOf,
  manifestSchema,
  type Part,
  PARTS,
  RECORD_SCHEMAS,
  sha256Of,
  SHELF,
} from './format';
import type { KeptBackup } from './schema';

// The site's own backups, in Storage. Pieces and copies are named for their content, so that backups
// share them and a step that is repeated overwrites nothing with anything else.

export const PLACES = {
  /** One file for each good backup, which lists its pieces. */
  kept: `${SHELF}/kept`,
  /** Runs of lines of a backup's `.jsonl` files, gzipped. */
  pieces: `${SHELF}/pieces`,
  copies: `${SHELF}/copies`,
  progress: `${SHELF}/progress`,
};

/** Something on the shelf is not as it was written. */
export class Damaged extends Error {}

export const pieceSchema = z.object({
  part: z.enum(PARTS),
  records: z.int().min(0),
  sha256: checksum,
});
export type Piece = z.output<typeof pieceSchema>;

export const contentsSchema = manifestSchema
  .omit({ parts: true })
  .extend({ pieces: z.array(pieceSchema) });
export type Contents = z.output<typeof contentsSchema>;

/** A line of a piece of `files` also names its copy. */
const copiedSchema = RECORD_SCHEMAS.files.extend({ copy: checksum });
export type Copied = z.output<typeof copiedSchema>;

/** It carries none of an original's metadata, where a token would open it to a browser. */
export const shelve = (
  path: string,
  bytes: Buffer,
  metadata?: Record<string, string>,
): Promise<void> =>
  saveFile(path, bytes, {
    contentType: 'application/octet-stream',
    cacheControl: 'private, no-store',
    metadata,
  });

export async function readJson<T>(
  path: string,
  schema: z.ZodType<T>,
): Promise<T | undefined> {
  const bytes = await readFile(path);
  try {
    return schema.parse(JSON.parse(String(bytes)));
  } catch {
    return undefined;
  }
}

export async function savePiece(part: Part, records: object[]): Promise<Piece> {
  const lines = linesOf(records);
  const sha256 = sha256Of(lines);
  await shelve(`${PLACES.pieces}/${sha256}`, await promisify(gzip)(lines));
  return { part, records: records.length, sha256 };
}

/** Its records, each checked as a restore would check it. */
export async function readPiece({
  part,
  records,
  sha256,
}: Piece): Promise<object[]> {
  const path = `${PLACES.pieces}/${sha256}`;
  const stored = await readFile(path);
  const schema = part === 'files' ? copiedSchema : RECORD_SCHEMAS[part];
  const bytes = stored && (await promisify(gunzip)(stored).catch(() => null));
  if (!bytes || sha256Of(bytes) !== sha256)
    throw new Damaged(`${path} is missing, or does not match its checksum.`);
  const found = String(bytes)
    .split('\n')
    .slice(0, -1)
    .map((line): object => JSON.parse(line));
  if (found.filter((each) => schema.safeParse(each).success).length !== records)
    throw new Damaged(`${path} has a line that is not a record.`);
  return found;
}

export const countOf = ({ pieces }: Contents, part: Part): number =>
  pieces.reduce(
    (sum, each) => sum + (each.part === part ? each.records : 0),
    0,
  );

/** From here on it counts as good. */
export async function keep(contents: Contents): Promise<void> {
  const { createdAt } = contents;
  const name = createdAt.slice(0, 16).replace('T', '-').replace(':', '');
  await shelve(
    `${PLACES.kept}/${name}`,
    Buffer.from(JSON.stringify(contents)),
    {
      createdAt,
      accounts: String(countOf(contents, 'accounts')),
      records: String(
        countOf(contents, 'database') + countOf(contents, 'documents'),
      ),
      files: String(countOf(contents, 'files')),
    },
  );
}

/** Newest first. */
export async function keptBackups(): Promise<KeptBackup[]> {
  return (await listFiles(PLACES.kept))
    .map(({ path, metadata, changedAt }) => ({
      name: path.slice(PLACES.kept.length + 1),
      at: Date.parse(String(metadata.createdAt)) || changedAt,
      accounts: Number(metadata.accounts) || 0,
      records: Number(metadata.records) || 0,
      files: Number(metadata.files) || 0,
    }))
    .sort((a, b) => b.at - a.at);
}

export async function contentsOf(name: string): Promise<Contents> {
  const path = `${PLACES.kept}/${name}`;
  const contents = await readJson(path, contentsSchema);
  if (!contents)
    throw new Damaged(`${path} cannot be read by this version of the site.`);
  return contents;
}
