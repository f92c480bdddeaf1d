import 'server-only';
import { constants, inflateSync } from 'node:zlib';

// A PDF library unpacks and keeps all that a file holds, and 4 MB can unpack to 4 GB.
// This follows only the trailer to the catalogue to the page tree, within a budget.

const MOST_UNPACKED_BYTES = 32 * 2 ** 20;
const MOST_OBJECTS = 300_000;

type PdfObject = [id: number, body: string];

function numberAfter(pattern: RegExp, body: string): number | undefined {
  const digits = pattern.exec(body)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** An object stream opens with the id and offset of each object in it. */
function* packedObjects(text: string, first: number): Generator<PdfObject> {
  const index = text.slice(0, first).matchAll(/(\d{1,10})\s{1,8}(\d{1,10})/g);
  let open: { id: number; at: number } | undefined;
  for (const [, id, offset] of index) {
    const at = Math.max(first + Number(offset), open?.at ?? 0);
    if (open) yield [open.id, text.slice(open.at, at)];
    open = { id: Number(id), at };
  }
  if (open) yield [open.id, text.slice(open.at)];
}

/** In the file's order, so that an edit follows what it replaces. Throws at a stream that it cannot unpack. */
function* objectsIn(bytes: Buffer, text: string): Generator<PdfObject> {
  const opening = /(?<!\d)(\d{1,10})\s{1,8}\d{1,5}\s{1,8}obj/g;
  const closing = />>\s*stream\r?\n|endobj/g;
  let budget = MOST_UNPACKED_BYTES;
  for (let found; (found = opening.exec(text));) {
    closing.lastIndex = opening.lastIndex;
    const close = closing.exec(text);
    if (!close) return;
    const body = text.slice(opening.lastIndex, close.index);
    yield [Number(found[1]), body];

    const start = closing.lastIndex;
    const end =
      close[0] === 'endobj' ? start : text.indexOf('endstream', start);
    if (end < 0) return;
    opening.lastIndex = end;
    if (end === start || !/\/Type\s*\/ObjStm/.test(body)) continue;

    const stream = bytes.subarray(start, end);
    const unpacked = body.includes('/Filter')
      ? inflateSync(stream, {
          maxOutputLength: budget,
          finishFlush: constants.Z_SYNC_FLUSH,
        })
      : stream;
    // Each stream costs something, or a great many empty ones would be free.
    budget -= Math.max(unpacked.length, 4096);
    yield* packedObjects(
      unpacked.toString('latin1'),
      numberAfter(/\/First\s+(\d+)/, body) ?? 0,
    );
  }
}

/** Null when it cannot be told, as for a locked file. Such a PDF may still open for a reader. */
export function countPages(bytes: Buffer): number | null {
  const text = bytes.toString('latin1');
  let root: number | undefined;
  for (const [, id] of text.matchAll(/\/Root\s+(\d+)/g)) root = Number(id);

  let tree: number | undefined;
  const counts = new Map<number | undefined, number>();
  let seen = 0;
  try {
    for (const [id, body] of objectsIn(bytes, text)) {
      if (++seen > MOST_OBJECTS) return null;
      if (id === root) tree = numberAfter(/\/Pages\s+(\d+)\s+\d+\s+R/, body);
      const count = numberAfter(/\/Count\s+(\d{1,6})(?![\d\s]*[\dR])/, body);
      if (count) counts.set(id, count);
    }
  } catch {
    return null;
  }
  return counts.get(tree) ?? null;
}
