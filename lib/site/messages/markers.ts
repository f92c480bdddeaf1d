import 'server-only';
import {
  markerPath,
  messageKey,
  type MessageName,
  splitKey,
} from '@/lib/features/chat/paths';
import { messageMarkers } from '@/lib/features/chat/records';
import { queryNodes, readValue } from '@/lib/firebase/nodes';
import type { Job } from '@/lib/platform/jobs/job';
import { writeNodes } from '@/lib/platform/records/sequel';

const TAKEN_BY_A_SWEEP = 500;
const TAKEN_BY_A_REQUEST = 5;
/** By then the browser that left a marker is not going to call. */
const ABANDONED_MS = 30_000;

async function markedBefore(time: number, most: number): Promise<string[]> {
  const found = await queryNodes(messageMarkers.name, {
    orderBy: 'at',
    endAt: { value: time },
    first: most,
  });
  return found.map(({ key }) => key);
}

/** Turns markers into events. The message is read afterwards, so an edit whose marker goes unseen here is still followed. */
async function take(
  job: Job<MessageName>,
  keys: string[],
  later?: true,
): Promise<void> {
  if (keys.length === 0) return;
  await writeNodes(
    Object.fromEntries(
      keys.map((key) => [`${messageMarkers.name}/${key}`, null]),
    ),
    ...keys.map((key) => job.after(splitKey(key), { later })),
  );
}

export async function takeEveryMarker(job: Job<MessageName>): Promise<void> {
  await take(
    job,
    await markedBefore(Number.MAX_SAFE_INTEGER, TAKEN_BY_A_SWEEP),
    true,
  );
}

/** Does now what the next sweep would, so anyone may ask. A site with no scheduler relies on this for abandoned markers too. */
export async function takeMarker(
  job: Job<MessageName>,
  name: MessageName,
): Promise<void> {
  const [marker, abandoned] = await Promise.all([
    readValue(markerPath(name)),
    markedBefore(Date.now() - ABANDONED_MS, TAKEN_BY_A_REQUEST),
  ]);
  await take(job, [
    ...new Set(abandoned.concat(marker ? messageKey(name) : [])),
  ]);
}
