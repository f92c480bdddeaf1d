import 'server-only';
import {
  type ByteRange,
  readFile,
  type StoredFacts,
} from '@/lib/firebase/files';
import { STATED_LENGTH } from './content-length';
import { found } from '@/lib/shared/errors';
import { rangeOf } from './range';

const PIECE_BYTES = 2 ** 20;

/** Read a piece at a time, as the browser takes it, so that one who skips ahead or leaves costs little. */
async function bodyOf(
  path: string,
  { start, end }: ByteRange,
): Promise<ReadableStream<Uint8Array>> {
  let at = start;
  async function nextPiece(): Promise<Buffer> {
    const piece = { start: at, end: Math.min(at + PIECE_BYTES - 1, end) };
    at = piece.end + 1;
    return found(await readFile(path, piece), 'There is no such file.');
  }
  // Before the headers go, while a failure can still be an answer.
  const first = await nextPiece();
  return new ReadableStream(
    {
      start: (stream) => stream.enqueue(first),
      pull: async (stream) =>
        at > end ? stream.close() : stream.enqueue(await nextPiece()),
    },
    { highWaterMark: 0 },
  );
}

/** A large file from Storage. Safari plays nothing from a server that does not answer `Range`. */
export async function serveFile(
  { method, headers: asked }: Request,
  path: string,
  { bytes, cacheControl, checksum, contentType, createdAt }: StoredFacts,
): Promise<Response> {
  const [tag, date] = [`"${checksum}"`, new Date(createdAt).toUTCString()];
  const headers = new Headers({
    'Accept-Ranges': 'bytes',
    'Cache-Control': cacheControl,
    ETag: tag,
    'Last-Modified': date,
    'X-Content-Type-Options': 'nosniff',
  });
  if (asked.get('if-none-match')?.includes(tag))
    return new Response(null, { status: 304, headers });

  const isSameFile = [null, tag, date].includes(asked.get('if-range'));
  const wanted = isSameFile ? rangeOf(asked.get('range'), bytes) : 'whole';
  if (wanted === 'outside') {
    headers.set('Content-Range', `bytes */${bytes}`);
    headers.set('Cache-Control', 'private, no-store');
    return new Response(null, { status: 416, headers });
  }

  const range = wanted === 'whole' ? { start: 0, end: bytes - 1 } : wanted;
  headers.set('Content-Type', contentType);
  headers.set(STATED_LENGTH, String(range.end - range.start + 1));
  if (wanted !== 'whole')
    headers.set('Content-Range', `bytes ${range.start}-${range.end}/${bytes}`);
  return new Response(method === 'HEAD' ? null : await bodyOf(path, range), {
    status: wanted === 'whole' ? 200 : 206,
    headers,
  });
}
