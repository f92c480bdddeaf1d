import 'server-only';
import { randomUUID } from 'node:crypto';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { sendTrial } from '@/lib/platform/notices/trial';
import { followAll } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { bannerEntries, showChange } from './banner';
import { announced, announcing } from './jobs';
import { letterOf } from './letter';
import { announcements, testTurns } from './records';
import type { Sending, Words } from './schema';
import { storeAnnouncement, withAnnouncement } from './storing';

/** A repeat changes nothing. */
export async function announce(
  actor: Actor,
  id: string,
  { bannerUntil, ...sending }: Sending,
): Promise<void> {
  requireEditor(actor);
  const { title, content, to } = sending;
  const sequels = await withAnnouncement(id, async () => {
    const before = await announcements.read(id);
    if (
      before?.title === title &&
      before.content === content &&
      before.to === to
    )
      return [];
    if (before)
      throw new AppError(
        'conflict',
        'This announcement has been sent already, and has not been sent again.',
      );
    const events = [
      logLine(actor, `announced “${title}” to ${to}`),
      announced.tell(id),
      ...(await announcing.begin(id)),
    ];
    await storeAnnouncement(
      { ...sending, id, by: actor.uid },
      events,
      await bannerEntries({ id, to, title }, bannerUntil),
    );
    showChange();
    return events;
  });
  await followAll(sequels, 'database');
}

/** Says where it went. */
export async function sendTest(
  actor: Actor,
  words: Words,
): Promise<{ to: string }> {
  requireEditor(actor);
  const id = randomUUID();
  await testTurns.require(actor.uid, id);
  return sendTrial(actor.uid, id, {
    ...letterOf(words),
    subject: `Test: ${words.title}`,
    footer: [{ text: 'This is a test. Nobody else has been sent it.' }],
  });
}
