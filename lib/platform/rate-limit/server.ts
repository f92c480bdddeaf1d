import 'server-only';
import { transactNode } from '@/lib/firebase/nodes';
import { beforeWrite } from '@/lib/firebase/write-guard';
import { keyedHolding } from '@/lib/platform/records/node';
import {
  type Holding,
  type Personal,
  type Tie,
  tiesOf,
} from '@/lib/platform/records/personal';
import { AppError } from '@/lib/shared/errors';
import { HOUR_MS } from '@/lib/shared/time/lengths';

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
export async function takeTurn(
  { counter, perHour, id }: Turn,
  now = Date.now(),
): Promise<boolean> {
  await beforeWrite();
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

interface Declaration {
  name: string;
  perHour: number;
  /** Finishes "You can…", as in "send # messages", where # is the allowance. */
  allows: string;
  personal: Personal<Tie>;
}

export interface Counter {
  type: 'counter';
  name: string;
  holdings: Holding[];
  /** `who` is empty for an allowance that the whole site shares. */
  take(who: string, id: string): Promise<boolean>;
  /** Takes a turn, or refuses in words. */
  require(who: string, id: string): Promise<void>;
}

/** An hourly allowance. */
export function defineCounter({
  name,
  perHour,
  allows,
  personal,
}: Declaration): Counter {
  const take: Counter['take'] = (who, id) =>
    takeTurn({ counter: who ? `${name}/${who}` : name, perHour, id });
  return {
    type: 'counter',
    name,
    holdings: tiesOf(name, personal).map((tie) =>
      keyedHolding(`rateLimits/${name}`, tie),
    ),
    take,
    async require(who, id) {
      if (!(await take(who, id)))
        throw new AppError(
          'too-many',
          `You can ${allows.replace('#', String(perHour))} an hour. Please try again later.`,
        );
    },
  };
}
