import 'server-only';
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { prayers } from '@/lib/features/prayer/records';
import { withLock } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import { found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { reportNotice } from './jobs';
import { KINDS, type Target } from './kinds';
import { reports, reportTurns } from './records';
import type { newReportSchema, Report } from './schema';
import { FINDERS } from './subjects';

/** About one thing. */
const MOST_OPEN = 500;

const hash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

export async function report(
  actor: Actor,
  { reason, ...about }: z.output<typeof newReportSchema>,
): Promise<void> {
  const { kind, target } = about;
  const room = kind === 'message' ? about.room : '';
  const subject = await FINDERS[kind](about, actor);
  const {
    author,
    text,
    picture = null,
    slug = '',
    whole,
    nameless = false,
  } = found(
    subject?.withdrawn || subject?.shut ? null : subject,
    `That ${KINDS[kind]} is no longer here.`,
  );
  const rest = whole ? hash(whole) : '';
  const first = hash(`${kind}/${room && `${room}/`}${target}/${actor.uid}`);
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
    const created = await reports.create(
      id,
      {
        kind,
        target,
        room,
        author,
        nameless,
        text,
        picture,
        slug,
        rest,
        reason,
        again,
        reporter: actor.uid,
        at,
        sortKey: sortKeyOf(at, id),
      },
      reportNotice.tell(id, { about: actor.uid }),
    );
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
  // An asker may have taken her name off since she was reported.
  const requests = await prayers.readMany([
    ...new Set(
      items.flatMap(({ kind, target }) => (kind === 'prayer' ? target : [])),
    ),
  ]);
  const unnamed = ({ kind, target }: Target): boolean =>
    kind === 'prayer' &&
    requests.some(({ id, named }) => id === target && !named);
  const name = (uid: string): string =>
    people.get(uid)?.displayName ?? 'a former member';
  return {
    items: items.map((each) => ({
      ...each,
      reporterName: name(each.reporter),
      ...(each.nameless || unnamed(each)
        ? { author: '', authorName: 'someone who gave no name' }
        : { authorName: name(each.author) }),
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

/** Removes what anyone wrote, and closes its reports. */
export async function removeContent(
  actor: Actor,
  about: Target,
): Promise<void> {
  requireAdmin(actor);
  const { kind, target, room = '' } = about;
  async function openReports(): Promise<string[]> {
    const { items } = await reports.page('about', {
      kind,
      target,
      limit: MOST_OPEN,
    });
    return items.filter((each) => each.room === room).map(({ id }) => id);
  }

  await withLock(`${kind}-${target}`, async () => {
    const subject = await FINDERS[kind](about, actor);
    if (!subject || (subject.shut && (await openReports()).length === 0))
      return;
    const deed = `removed a ${KINDS[kind]}`;
    await subject.erase(
      subject.nameless
        ? logLine(actor, deed)
        : logLine(actor, `${deed} by {member}`, subject.author),
    );
  });
  await Promise.all((await openReports()).map((id) => reports.delete(id)));
  await nudge();
}
