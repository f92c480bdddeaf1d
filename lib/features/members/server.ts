import 'server-only';
import { stringify } from 'csv-stringify/sync';
import { readAccounts } from '@/lib/firebase/accounts';
import { logLine } from '@/lib/platform/audit/server';
import {
  approvalNeeded,
  setApprovalNeeded,
} from '@/lib/platform/identity/admission';
import {
  type Actor,
  type Member,
  ROLE_NAMES,
  type Standing,
  standingOf,
} from '@/lib/platform/identity/schema';
import {
  activeMember,
  readMember,
  requireAdmin,
} from '@/lib/platform/identity/server';
import {
  membersWith,
  requireAnotherAdmin,
  withStandingLock,
} from '@/lib/platform/identity/standing';
import { writesHaveEnded } from '@/lib/platform/identity/writing';
import { nudge } from '@/lib/platform/nudges/nudge';
import {
  emit,
  type Sequel,
  writePublicly,
} from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { approvedNotice } from './jobs';
import type { MemberRow, Membership, StandingChange } from './schema';
import { type Search, searchMembers } from './search';

async function rowsOf(members: Member[]): Promise<MemberRow[]> {
  const accounts = await readAccounts(members.map(({ uid }) => uid));
  return members.map(({ uid, displayName, role, status, turnedAway }) => ({
    uid,
    displayName,
    role,
    status,
    turnedAway,
    ...(accounts.get(uid) ?? { email: '', joined: '' }),
  }));
}

export async function memberPage(
  actor: Actor,
  search: Search,
): Promise<Paged<MemberRow>> {
  requireAdmin(actor);
  const { items, next } = await searchMembers(search);
  return { items: await rowsOf(items), next };
}

export async function membersCsv(actor: Actor): Promise<string> {
  const rows = [['Name', 'Email', 'Role', 'Status', 'Joined']];
  let after: string | undefined;
  do {
    const { items, next } = await memberPage(actor, { after });
    for (const { displayName, email, role, joined, ...row } of items)
      rows.push([
        displayName,
        email,
        ROLE_NAMES[role],
        standingOf(row),
        joined.slice(0, 10),
      ]);
    after = next ?? undefined;
  } while (after);
  await emit(logLine(actor, 'exported the list of members'));
  // Excel needs the byte order mark to read Greek, and would run a cell that looks like a formula.
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    quoted: true,
    record_delimiter: 'windows',
  });
}

function deed(before: Standing, after: Standing): string {
  if (after === 'turned away') return 'turned away';
  if (after !== 'active') return 'suspended';
  return before === 'suspended' ? 'restored' : 'approved';
}

function describe(before: Member, after: Member): string[] {
  return [
    after.role !== before.role &&
      `gave {member} the role ${ROLE_NAMES[after.role]}`,
    after.status !== before.status &&
      `${deed(standingOf(before), standingOf(after))} {member}`,
  ].filter((line) => line !== false);
}

export async function changeStanding(
  actor: Actor,
  uid: string,
  change: StandingChange,
  ...sequels: Sequel[]
): Promise<void> {
  requireAdmin(actor);
  await withStandingLock(async () => {
    // Whoever held the lock before may have taken this administrator's role away.
    requireAdmin(await activeMember(actor.uid));
    const before = found(await readMember(uid), 'User not found.');
    if (before.status === 'leaving')
      throw new AppError('conflict', 'This member is deleting their account.');
    const neverAdmitted = ['pending', 'turned away'].includes(
      standingOf(before),
    );
    const turnedAway =
      neverAdmitted && (change.status ?? before.status) === 'suspended';
    const after = { ...before, ...change, turnedAway };
    if (after.role !== 'admin' || after.status !== 'active')
      await requireAnotherAdmin(before);
    await writePublicly(
      {
        [`members/${uid}/role`]: after.role,
        [`members/${uid}/status`]: after.status,
        [`members/${uid}/turnedAway`]: turnedAway || null,
        ...(after.status !== 'active' && { [`onlineUsers/${uid}`]: null }),
      },
      ...describe(before, after).map((line) => logLine(actor, line, uid)),
      ...(neverAdmitted && after.status === 'active'
        ? [approvedNotice.tell(null, { to: uid })]
        : []),
      ...sequels,
    );
  });
  await nudge(uid);
  // Only a write that has passed its check, and then takes over five seconds, can land after this answer.
  if (uid !== actor.uid) await writesHaveEnded(uid);
}

export async function membership(actor: Actor): Promise<Membership> {
  requireAdmin(actor);
  const [approval, waiting] = await Promise.all([
    approvalNeeded(),
    membersWith('status', 'pending'),
  ]);
  return { approval, waiting: await rowsOf(waiting) };
}

export async function changeMembership(
  actor: Actor,
  approval: boolean,
): Promise<void> {
  requireAdmin(actor);
  if (approval === (await approvalNeeded())) return;
  await setApprovalNeeded(
    approval,
    logLine(
      actor,
      approval
        ? 'made new members wait for approval'
        : 'opened membership to all',
    ),
  );
}
