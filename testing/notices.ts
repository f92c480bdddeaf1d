import { GET as attention } from '@/app/api/attention/route';
import { PATCH } from '@/app/api/notices/choices/route';
import { GET } from '@/app/api/notices/route';
import { WAIT_MS } from '@/lib/platform/notices/timing';
import { sendingNotices } from '@/lib/site/notices/sending';
import { atTime } from './jobs';
import type { Person } from './people';
import { call } from './requests';

async function answer(handler, as: Person, json?: object) {
  const { status, body } = await call(handler, { as, json });
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body;
}

/** The first page of someone's notices, newest first. */
export const noticesOf = async (person: Person) =>
  (await answer(GET, person)).items;

export const unreadCount = async (person: Person) =>
  (await answer(attention, person)).notices;

/** As in `{ channels: { enquiry: 'none' }, weekly: true, discreet: true }`. */
export const choose = (person: Person, change: object) =>
  answer(PATCH, person, change);

/** Sends what would be due after this long. By default that is whatever is waiting to be read. */
export const sendWaiting = (afterMs = WAIT_MS.email + 1000) =>
  atTime(Date.now() + afterMs, () => sendingNotices.run(null, null));
