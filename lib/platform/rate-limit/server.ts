import 'server-only';
import { transactNode } from '@/lib/firebase/nodes';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';

const HOUR_MS = 3_600_000;

/** Each try makes work for the server, so those past this many are counted like new acts. */
export const FREE_RETRIES = 3;

interface Turn {
  /** What is counted, and for whom: `uploads/{uid}`. */
  counter: string;
  perHour: number;
  /** Names this act, so that retrying it a few times costs nothing. */
  id: string;
}

const keyOf = (id: string, retry: number): string =>
  `${retry > 0 && retry <= FREE_RETRIES ? 'free' : 'turn'}:${retry}:${id}`;

/** False once the hour's allowance is spent. The count is in the database, so all servers share it. */
export function takeTurn(
  { counter, perHour, id }: Turn,
  now = Date.now(),
): Promise<boolean> {
  return transactNode(`rateLimits/${counter}`, (current) => {
    const tries = Object.fromEntries(
      Object.entries(current ?? {}).filter(
        ([, time]) => typeof time === 'number' && time > now - HOUR_MS,
      ),
    );
    let retry = 0;
    while (keyOf(id, retry) in tries) retry++;
    tries[keyOf(id, retry)] = now;
    const turns = Object.keys(tries).filter((key) => !key.startsWith('free:'));
    return turns.length > perHour ? undefined : tries;
  });
}

/** Takes a turn or refuses. `allowed` finishes "You can…", as in "send 5 messages". */
export async function requireTurn(turn: Turn, allowed: string): Promise<void> {
  if (!(await takeTurn(turn)))
    throw new AppError(
      'too-many',
      `You can ${allowed} an hour. Please try again later.`,
    );
}

/** Pictures and coursework share one allowance. */
export function requireUploadTurn(uid: string, id: string): Promise<void> {
  const perHour = LIMITS.uploadsPerHour;
  return requireTurn(
    { counter: `uploads/${uid}`, perHour, id },
    `upload ${perHour} files`,
  );
}
