import 'server-only';
import { enrolmentToJudge } from '@/lib/features/studies/store';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { facultyNotes } from './records';
import { addRemark, remarksOn } from './remarks';
import type { Sending, ShownRemark } from './schema';

// A teacher who also studies cannot read the notes on their own record.

export async function notesFor(
  actor: Actor,
  id: string,
  after?: string,
): Promise<Paged<ShownRemark>> {
  await enrolmentToJudge(actor, id);
  return remarksOn(facultyNotes, actor, id, after);
}

export async function addNote(
  actor: Actor,
  id: string,
  sending: Sending,
): Promise<void> {
  await addRemark(
    facultyNotes,
    actor,
    await enrolmentToJudge(actor, id),
    sending,
    facultyNotes.create,
  );
}

export async function deleteNote(
  actor: Actor,
  id: string,
  note: string,
): Promise<void> {
  await enrolmentToJudge(actor, id);
  const stored = await facultyNotes.read(note);
  if (stored?.enrolment !== id) return;
  if (stored.by !== actor.uid && actor.role !== 'admin')
    throw new AppError(
      'forbidden',
      'Only its author or an administrator can delete a note.',
    );
  await facultyNotes.delete(note);
}
