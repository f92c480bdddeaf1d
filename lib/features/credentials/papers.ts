import 'server-only';
import { createHash } from 'node:crypto';
import { parishOf } from '@/lib/features/clergy/parish';
import { clergy } from '@/lib/features/clergy/records';
import type { Standing } from '@/lib/features/clergy/standing';
import { logLine } from '@/lib/platform/audit/server';
import type { Content } from '@/lib/platform/content/content';
import { currentContent } from '@/lib/platform/content/read';
import { letterheadOf } from '@/lib/platform/content/terms';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, requireAdmin } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { dayIn } from '@/lib/shared/time/day';
import { newCode, readCode } from './code';
import type { Paper } from './paper';
import { credentials, papers } from './records';
import { isSelf } from './self';
import { PAPER_NAMES } from './wording';

type Subject = Pick<Paper, 'says' | 'holderUid' | 'cleric'>;

/** The same words on the same day keep their code, so asking again stores nothing more. */
export async function issuePaper(
  actor: Actor,
  subject: Subject,
  content: Content,
): Promise<Paper> {
  const { says, holderUid } = subject;
  if (holderUid && (await readMember(holderUid))?.status === 'leaving')
    throw new AppError('conflict', 'This person’s account is being deleted.');
  const own = actor.role === 'admin' ? 'keeper' : 'holder';
  const fields = {
    ...subject,
    date: dayIn(Date.now(), content.community.timeZone),
    issuer: isSelf(actor, says.holder, holderUid) ? own : 'church',
    letterhead: letterheadOf(content),
    revokedAt: null,
  } as const;
  const digestKey = createHash('sha256')
    .update(JSON.stringify(fields))
    .digest('hex');

  return papers.locked(digestKey, async () => {
    const { items } = await papers.page('alike', { digestKey });
    const same = items.find(({ revokedAt }) => revokedAt === null);
    if (same) return same;
    const id = newCode();
    const deed = `issued a ${PAPER_NAMES[says.kind].toLowerCase()}${holderUid ? ' to {member}' : ''}, code ending ${id.slice(-4)}`;
    await papers.create(
      id,
      { ...fields, digestKey },
      ...(fields.issuer === 'holder'
        ? []
        : [logLine(actor, deed, holderUid ?? undefined)]),
    );
    return { id, ...fields };
  });
}

/** For the cleric, and for administrators. Others get the answer that a missing entry gives. */
export async function issueLetter(actor: Actor, id: string): Promise<Paper> {
  const cleric = await clergy.read(id);
  if (!cleric || (actor.role !== 'admin' && cleric.uid !== actor.uid))
    throw new AppError('not-found', 'There is no such entry.');
  if (cleric.standing !== 'good')
    throw new AppError(
      'conflict',
      'The register does not give this person as in good standing.',
    );
  const content = await currentContent();
  const says = {
    kind: 'letter',
    holder: cleric.name,
    order: cleric.order,
    parish: parishOf(cleric, content.parishes)?.name ?? cleric.parish,
    received: cleric.received,
    receivedOn: cleric.date || null,
  } as const;
  return issuePaper(
    actor,
    { says, holderUid: cleric.uid, cleric: id },
    content,
  );
}

/** A name must not outlast the erasure of its entry. */
export async function eraseLetters(
  actor: Actor,
  cleric: string,
): Promise<void> {
  requireAdmin(actor);
  await papers.deleteAll('about', { cleric });
}

export async function paperOf(typed: string): Promise<Paper | null> {
  const code = readCode(typed);
  return code ? papers.read(code) : null;
}

/** What a paper said, beside what has become of it. */
export interface CheckedPaper extends Paper {
  /** Of a letter's holder today. Null if the register no longer has them. */
  standing: Standing | null;
  /** The codes of a transcript's awards that have since been revoked or erased. */
  lapsed: string[];
}

async function standingToday(paper: Paper): Promise<Standing | null> {
  const entry = paper.cleric ? await clergy.read(paper.cleric) : null;
  // An entry can be typed over with someone else.
  const same =
    entry?.name === paper.says.holder ||
    (paper.holderUid !== null && entry?.uid === paper.holderUid);
  return entry && same ? entry.standing : null;
}

/** Never from a cache. */
export async function checkPaper(typed: string): Promise<CheckedPaper | null> {
  const paper = await paperOf(typed);
  if (!paper) return null;
  const { says } = paper;
  const codes = 'awards' in says ? says.awards.map(({ code }) => code) : [];
  const now = await credentials.readMany(codes);
  return {
    ...paper,
    standing: await standingToday(paper),
    lapsed: codes.filter(
      (code) => now.find(({ id }) => id === code)?.revokedAt !== null,
    ),
  };
}
