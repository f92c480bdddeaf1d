import 'server-only';
import { EventEmitter, once } from 'node:events';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';

// A file is held in memory from its first byte until it is stored. One that waits here is left in its socket.
const FOR_EVERYONE = 4 * LIMITS.fileBytes;
const FOR_ONE_MEMBER = 2 * LIMITS.fileBytes;
/** A browser gives up after a minute's silence. */
const PATIENCE_MS = 45_000;

const held = new Set<{ uid: string; bytes: number }>();
const freed = new EventEmitter().setMaxListeners(0);

const total = (uid?: string): number =>
  [...held].reduce(
    (sum, each) => (!uid || each.uid === uid ? sum + each.bytes : sum),
    0,
  );

/** Runs an upload once the server has room for its file. */
export async function withRoomFor<T>(
  uid: string,
  request: Request,
  upload: () => Promise<T>,
): Promise<T> {
  const declared =
    Number(request.headers.get('content-length')) || LIMITS.fileBytes;
  // One that is too large is refused unread.
  const turn = { uid, bytes: declared > LIMITS.fileBytes ? 0 : declared };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (
    total() + turn.bytes > FOR_EVERYONE ||
    total(uid) + turn.bytes > FOR_ONE_MEMBER
  )
    await once(freed, 'room', { signal }).catch(() => {
      throw new AppError(
        'unavailable',
        'Many files are arriving just now. Please try again in a moment.',
      );
    });

  held.add(turn);
  try {
    return await upload();
  } finally {
    held.delete(turn);
    freed.emit('room');
  }
}
