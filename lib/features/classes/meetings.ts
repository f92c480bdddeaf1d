import 'server-only';
import type { Cancellation, EventSave } from '@/lib/features/events/schema';
import {
  cancelEvent,
  deleteEvent,
  saveEvent,
} from '@/lib/features/events/server';
import { gatheringSequels } from '@/lib/features/gatherings/sequels';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { AppError, found } from '@/lib/shared/errors';
import { CLASS_LIMITS } from './limits';
import { eventOf, NO_CLASS } from './reading';
import { classes } from './records';
import type { Class } from './schema';

/** A teacher is an editor of a class's own events, whose ids `eventOf` makes, and of no others. */
function withClass<T>(
  actor: Actor,
  id: string,
  work: (stored: Class, editor: Actor) => Promise<T>,
): Promise<T> {
  requireFaculty(actor);
  return classes.locked(id, async () =>
    work(found(await classes.read(id), NO_CLASS), { ...actor, role: 'editor' }),
  );
}

export function saveMeeting(
  actor: Actor,
  id: string,
  meeting: string,
  { joinUrl, ...details }: EventSave,
): Promise<{ updatedAt: number }> {
  return withClass(actor, id, async ({ meetings }, editor) => {
    const others = meetings.filter((each) => each.id !== meeting);
    if (others.length >= CLASS_LIMITS.meetings)
      throw new AppError(
        'conflict',
        `A class can have ${CLASS_LIMITS.meetings} meetings. One that repeats counts once.`,
      );
    if (details.repeat !== 'once' && !details.until) {
      const until = 'Choose the date of the last meeting.';
      throw new AppError('invalid', until, { until });
    }
    // Listed first, so that no event is left that the faculty cannot reach.
    if (others.length === meetings.length)
      await classes.merge(id, {
        meetings: [...others, { id: meeting, joinUrl }],
      });
    const event = { ...details, joinUrl: '', service: false };
    const saved = await saveEvent(
      editor,
      eventOf(id, meeting),
      event,
      gatheringSequels,
    );
    await classes.merge(id, {
      meetings: [...others, { id: meeting, joinUrl }],
    });
    return saved;
  });
}

export function cancelMeeting(
  actor: Actor,
  id: string,
  meeting: string,
  cancellation: Cancellation,
): Promise<{ updatedAt: number }> {
  return withClass(actor, id, (_, editor) =>
    cancelEvent(editor, eventOf(id, meeting), cancellation, gatheringSequels),
  );
}

export function deleteMeeting(
  actor: Actor,
  id: string,
  meeting: string,
): Promise<void> {
  return withClass(actor, id, async ({ meetings }, editor) => {
    await deleteEvent(editor, eventOf(id, meeting), gatheringSequels);
    await classes.merge(id, {
      meetings: meetings.filter((each) => each.id !== meeting),
    });
  });
}
