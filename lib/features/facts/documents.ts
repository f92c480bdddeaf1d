import 'server-only';
import { readFileFacts, saveFile } from '@/lib/firebase/files';
import { contentId } from '@/lib/features/pictures/church';
import { churchFiles } from '@/lib/features/pictures/records';
import { CACHING } from '@/lib/platform/http/file-caching';
import { serveFile } from '@/lib/platform/http/serve-file';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { uploadTurns } from '@/lib/platform/rate-limit/records';
import { AppError, found } from '@/lib/shared/errors';
import { decodeSegment } from '@/lib/shared/routes';
import { safeFileName } from '@/lib/shared/text/file-name';

export const DOCUMENTS = `/media/${churchFiles.name}/documents/`;

const PDF = {
  contentType: 'application/pdf',
  cacheControl: CACHING.public,
};

/** Where the file at one of the church's addresses is stored. */
const storedPath = (url: string): string =>
  decodeSegment(url.replace('/media/', ''));

/** Goes by what the file holds, never by its name. */
function requirePdf(bytes: Buffer): void {
  if (bytes.toString('latin1', 0, 5) !== '%PDF-')
    throw new AppError('invalid', 'That file is not a PDF.');
  if (!bytes.includes('%%EOF', -4096))
    throw new AppError(
      'invalid',
      'That PDF is damaged or cut off. Try saving it again.',
    );
}

/** A PDF that anyone may download. */
export async function storeDocument(
  actor: Actor,
  { id, name }: { id: string; name: string },
  read: () => Promise<Buffer>,
): Promise<{ url: string }> {
  requireEditor(actor);
  await uploadTurns.require(actor.uid, id);
  const bytes = await read();
  requirePdf(bytes);
  const file = `${safeFileName(name, 'book').replace(/\.pdf$/i, '')}.pdf`;
  const url = `${DOCUMENTS}${contentId(bytes)}/${encodeURIComponent(file)}`;
  await saveFile(storedPath(url), bytes, PDF);
  return { url };
}

export async function isStored(url: string): Promise<boolean> {
  return Boolean(await readFileFacts(storedPath(url)));
}

/** To be saved, and never shown as a page of this site. */
export async function serveDocument(request: Request): Promise<Response> {
  const path = storedPath(new URL(request.url).pathname);
  const facts = found(
    /^(\w+\/){3}[^/]+\.pdf$/.test(path) ? await readFileFacts(path) : null,
    'There is no such file.',
  );
  const response = await serveFile(request, path, { ...facts, ...PDF });
  response.headers.set('Content-Disposition', 'attachment');
  return response;
}
