import 'server-only';
import { blogPosts } from '@/lib/features/blog/records';
import { erasePost } from '@/lib/features/blog/server';
import { MAIN_ROOM } from '@/lib/features/chat/paths';
import { eraseMessage, readMessage } from '@/lib/features/chat/server';
import { droppingComments } from '@/lib/features/comments/jobs';
import { events } from '@/lib/features/events/records';
import { deleteEvent } from '@/lib/features/events/server';
import { gatheringSequels } from '@/lib/features/gatherings/sequels';
import { deleteText } from '@/lib/features/library/server';
import { sampleLessonsRemoval } from '@/lib/features/lessons/samples';
import { withoutSamples } from '@/lib/features/profiles/record';
import { profiles } from '@/lib/features/profiles/records';
import { enrolments, studyPlans } from '@/lib/features/studies/records';
import { withLock } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, requireAdmin } from '@/lib/platform/identity/server';
import { libraryTexts } from '@/lib/platform/library/records';
import type { Owner } from '@/lib/platform/records/personal';
import { writePublicly } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { deleteOwnAccount } from '@/lib/site/account/deletion';
import { HOLDINGS } from '@/lib/site/records';
import {
  hasComments,
  type Removal,
  theAnnouncement,
  theComment,
  thePrayer,
  theRoom,
} from './sample-community';
import {
  isSamplePerson,
  SAMPLE,
  SAMPLE_IDS,
  SAMPLE_MEMBERS,
  SAMPLE_STUDY,
  SAMPLE_TEXT,
} from './sample-names';

// Anyone can log in as a sample person, or rewrite a sample. What they have touched is theirs, and stays.

/** What an account holds merely by existing. Any other kind of record keeps it. */
const UNWRITTEN =
  /^(profile|handles|membership|chatState|roomState|onlineUsers|notices|noticeChoices|nudges|rateLimits\/.*)$/;

async function postAt(id: string): Promise<Removal | null> {
  const post = await blogPosts.read(id);
  if (!post || !isSamplePerson(post.authorId) || post.editor !== SAMPLE)
    return null;
  if (await hasComments(post)) return null;
  return () =>
    withLock(`post-${id}`, async () => {
      if ((await blogPosts.read(id))?.updatedAt === post.updatedAt)
        await erasePost(post, droppingComments.after(id));
    });
}

async function messageAt(room: string, id: string): Promise<Removal | null> {
  const message = await readMessage(room, id);
  return message && isSamplePerson(message.uid) && !message.edited
    ? () => eraseMessage(message)
    : null;
}

async function theEvent(actor: Actor): Promise<Removal | null> {
  const event = await events.read(SAMPLE);
  return event?.sequence === 0 && event.title.startsWith('Sample event:')
    ? () => deleteEvent(actor, SAMPLE, gatheringSequels)
    : null;
}

async function theText(actor: Actor): Promise<Removal | null> {
  const text = await libraryTexts.read(SAMPLE);
  return text?.title === SAMPLE_TEXT ? () => deleteText(actor, SAMPLE) : null;
}

async function theEnrolment(): Promise<Removal | null> {
  const { id } = SAMPLE_STUDY;
  const study = await enrolments.read(id);
  if (!study || (await studyPlans.has(id))) return null;
  const steps = [...study.history, ...(study.ledger ?? [])];
  return steps.length > 0 && steps.every((step) => step.id === SAMPLE)
    ? () => enrolments.delete(id)
    : null;
}

async function writings(actor: Actor): Promise<Removal[]> {
  const found = await Promise.all([
    theEvent(actor),
    theAnnouncement(actor),
    theComment(),
    thePrayer(),
    theText(actor),
    theEnrolment(),
    sampleLessonsRemoval(actor),
    ...SAMPLE_IDS.map(postAt),
    ...SAMPLE_IDS.map((id) => messageAt(MAIN_ROOM, id)),
    messageAt(SAMPLE, SAMPLE),
    theRoom(),
  ]);
  return found.filter((removal) => removal !== null);
}

async function hasWritten(owner: Owner, name: string): Promise<boolean> {
  const stored = await profiles.read(owner.uid);
  const profile = stored && withoutSamples(stored);
  if (
    profile &&
    (profile.displayName !== name ||
      profile.bio ||
      profile.website ||
      profile.links)
  )
    return true;
  const held = await Promise.all(
    HOLDINGS.filter(
      (holding) =>
        holding.export && !holding.scans && !UNWRITTEN.test(holding.export),
    ).map((holding) => holding.read(owner)),
  );
  return held.some((records) => Object.keys(Object(records)).length > 0);
}

async function people(actor: Actor): Promise<Owner[]> {
  const unused = await Promise.all(
    SAMPLE_MEMBERS.map(async ({ uid, name }) => {
      const owner = { uid, email: `${uid}@example.org` };
      const stays =
        uid === actor.uid ||
        !(await readMember(uid)) ||
        (await hasWritten(owner, name));
      return stays ? [] : [owner];
    }),
  );
  return unused.flat();
}

export async function hasSampleContent(actor: Actor): Promise<boolean> {
  return (await writings(actor)).length > 0 || (await people(actor)).length > 0;
}

/** Takes away what `npm start` put into an empty site. If it is cut short, it can be asked for again. */
export async function removeSampleContent(actor: Actor): Promise<void> {
  requireAdmin(actor);
  if (!(await hasSampleContent(actor))) return;
  for (const remove of await writings(actor)) await remove();
  for (const owner of await people(actor))
    if (!(await deleteOwnAccount(owner)).done)
      throw new AppError(
        'unavailable',
        'Some of the sample content is still there. Please try again.',
      );
  await writePublicly({}, logLine(actor, 'removed the sample content'));
}
