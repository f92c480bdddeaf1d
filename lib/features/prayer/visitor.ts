import 'server-only';
import { settings } from '@/lib/platform/config/server';
import { clientKey } from '@/lib/platform/rate-limit/client-key';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { validate } from '@/lib/shared/validate';
import { clergyAsked, forgetting } from './jobs';
import { prayers, visitorTurns } from './records';
import { visitorSchema } from './schema';
import { idOf, newRequest } from './store';

export async function receiveRequest(
  input: unknown,
  headers: Headers,
): Promise<void> {
  const { name, text, aloud } = validate(visitorSchema, input);
  const sender = clientKey(headers, settings().clientIpHeader);
  // The same words within a day are one request, so a double click or a lost answer makes no second.
  const today = Math.floor(Date.now() / DAY_MS);
  const idOn = (day: number): string => idOf(name, text, String(day));
  const id = idOn(today);
  await visitorTurns.require(sender, id);

  const earlier = (await prayers.readMany([id, idOn(today - 1)])).find(
    ({ uid, at }) => uid === null && at > Date.now() - DAY_MS,
  );
  if (earlier) {
    // Anyone could send the same words, so a repeat can only take leave back.
    if (!aloud) await prayers.merge(earlier.id, { aloud });
    return;
  }
  const request = newRequest(id);
  await prayers.create(
    id,
    { ...request, uid: null, to: 'clergy', standIn: true, name, text, aloud },
    clergyAsked.tell(id),
    forgetting.after(id, { at: request.lapsesAt }),
  );
}
