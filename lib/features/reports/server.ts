import 'server-only';
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { plainText } from '@/lib/features/blog/text';
import { blogPosts } from '@/lib/features/blog/records';
import { erasePost, oncePublished } from '@/lib/features/blog/server';
import { messages } from '@/lib/features/chat/records';
import { eraseMessage } from '@/lib/features/chat/server';
import { withLock } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import type { Sequel } from '@/lib/platform/records/sequel';
import { found } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { excerpt } from '@/lib/shared/text/excerpt';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { reports, reportTurns } from './records';
import { type newReportSchema, type Report, type Target } from './schema';

interface Subject extends Pick<Report, 'author' | 'text' | 'picture' | 'slug'> {
  /** Changes with the end of a long post, which `text` leaves out. */
  rest: string;
  erase: (logged: Sequel) => Promise<void>;
}

const hash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

async function readSubject(
  { kind, target }: Target,
  readPost = blogPosts.read,
): Promise<Subject | null> {
  if (kind === 'message') {
    const message = await messages.read(target);
    if (!message) return null;
    const { uid, text, picture } = message;
    return {
      author: uid,
      text,
      picture: picture?.url ?? null,
      slug: '',
      rest: '',
      erase: (logged) => eraseMessage(message, logged),
    };
  }
  const post = await readPost(target);
  if (!post) return null;
  const text = excerpt(
    `${post.title}\n\n${plainText(post)}`,
    LIMITS.chatMessage,
  );
  return {
    author: post.authorId,
    text,
    picture: post.picture?.url ?? null,
    slug: post.slug,
    rest: text.endsWith('…') ? hash(post.content) : '',
    erase: (logged) => erasePost(post, logged),
  };
}

export async function report(
  actor: Actor,
  { kind, target, reason }: z.output<typeof newReportSchema>,
): Promise<void> {
  const { erase, ...subject } = found(
    await readSubject({ kind, target }),
    `That ${kind} is no longer here.`,
  );
  const { text, picture, rest } = subject;
  const first = hash(`${kind}/${target}/${actor.uid}`);
  const further = hash(JSON.stringify([first, text, rest, picture, reason]));

  // Sending it again makes no double. New words, the author's or the reporter's, make a further report.
  async function file(): Promise<void> {
    const open = await reports.readMany([first, further]);
    const repeated = open.some(
      (each) =>
        each.text === text &&
        each.rest === rest &&
        each.picture === picture &&
        each.reason === reason,
    );
    if (repeated) return;
    const again = await reports.has(first);
    const id = again ? further : first;
    const at = Date.now();
    const created = await reports.create(id, {
      ...subject,
      kind,
      target,
      reason,
      again,
      reporter: actor.uid,
      at,
      sortKey: sortKeyOf(at, id),
    });
    if (!created && !again) await file();
  }

  await reportTurns.require(actor.uid, further);
  await file();
  await nudge();
}

export async function reportPage(
  actor: Actor,
  after?: string,
): Promise<Paged<Report>> {
  requireAdmin(actor);
  const { items, next } = await reports.page('all', { after });
  const people = await readMembers(
    items.flatMap(({ reporter, author }) => [reporter, author]),
  );
  const name = (uid: string): string =>
    people.get(uid)?.displayName ?? 'a former member';
  return {
    items: items.map((each) => ({
      ...each,
      reporterName: name(each.reporter),
      authorName: name(each.author),
    })),
    next,
  };
}

export async function dismissReport(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  if (!(await reports.has(id))) return;
  await reports.delete(id, logLine(actor, 'dismissed a report'));
  await nudge();
}

/** Removes anyone's message or post, and closes its reports. */
export async function removeContent(
  actor: Actor,
  { kind, target }: Target,
): Promise<void> {
  requireAdmin(actor);
  await withLock(`${kind}-${target}`, async () => {
    // Otherwise its author could hide a reported post, and publish it again once the reports were closed.
    const subject = await readSubject({ kind, target }, oncePublished);
    await subject?.erase(
      logLine(actor, `removed a ${kind} by {member}`, subject.author),
    );
  });
  await reports.deleteAll('about', { kind, target });
  await nudge();
}
