import { startOutbox } from '@/lib/features/chat/outbox';
import { reportHeldPictures } from '@/lib/features/pictures/held-pictures';
import {
  announcePresence,
  type Presence,
} from '@/lib/features/presence/announce';
import { signOutOfAuth, watchUid } from '@/lib/firebase/browser-auth';
import { openDatabase, watchValue } from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { recall, remember } from '@/lib/platform/browser/storage';
import { callApi } from '@/lib/platform/http/member-client';
import { type Member, memberSchema } from '@/lib/platform/identity/schema';
import { retryLogin, session } from '@/lib/platform/identity/session';
import { withDeadline } from '@/lib/shared/deadline';
import { toAppError } from '@/lib/shared/errors';
import { forgetMember } from './forget-member';
import { keepPushFor } from './push-owner';
import { REMEMBERED_KEY } from './remembered';

const PUSH_OFF_MS = 2_000;

let stopWatching: (() => void) | undefined;
let stopOutbox: (() => void) | undefined;
let presence: Presence | undefined;
/** Counts changes of user, so that a slow answer about the last one is ignored. */
let turn = 0;
/** Their deletion may be under way in another tab, which cannot reach this one's storage. */
let leaver: string | undefined;

function show(member: Member | null): void {
  presence?.stop();
  stopOutbox?.();
  const active = member?.status === 'active';
  presence =
    active && !member.appearOffline ? announcePresence(member) : undefined;
  stopOutbox = active ? startOutbox(member) : undefined;

  if (active) reportHeldPictures(member.uid).catch(console.warn);
  remember(REMEMBERED_KEY, member);
  document.documentElement.toggleAttribute('data-member', member !== null);
  session.set(
    member ? { state: 'signed-in', member } : { state: 'signed-out' },
  );
}

async function follow(uid: string | null): Promise<void> {
  const thisTurn = ++turn;
  stopWatching?.();
  if (leaver) forgetMember(leaver);
  leaver = undefined;
  void keepPushFor(uid);
  if (!uid) return show(null);

  const stored = recall(REMEMBERED_KEY) as Partial<Member> | null;
  const remembered =
    stored?.uid === uid
      ? parseRecord(memberSchema, 'members', uid, stored)
      : null;
  let naming = false;
  // A returning member can read and queue messages before the database answers.
  if (remembered) show(remembered);
  else {
    session.set({ state: 'checking' });
    const { needsName } = await callApi<{ needsName?: true }>(
      'POST',
      '/api/session',
    );
    if (thisTurn !== turn) return;
    naming = needsName === true;
    if (naming) session.set({ state: 'naming' });
  }

  let shown = JSON.stringify(remembered);
  stopWatching = watchValue(`members/${uid}`, (value) => {
    const member = parseRecord(memberSchema, 'members', uid, value);
    // The record appears once the name is given, in this tab or another.
    if (!member && naming) return;
    if (!member) return void signOutOfAuth();
    if (member.status === 'leaving') leaver = uid;
    naming = false;
    if (JSON.stringify(member) !== shown) show(member);
    shown = JSON.stringify(member);
  });
}

function start(uid: string | null): void {
  const following = follow(uid);
  const thisTurn = turn;
  following.catch(async (error: unknown) => {
    if (thisTurn !== turn) return;
    const { code, message } = toAppError(error);
    // Only a refusal signs them out, because an emailed link cannot be used twice.
    const refused = code === 'signed-out' || code === 'forbidden';
    if (refused) await signOutOfAuth();
    turn++;
    show(null);
    session.set({
      state: 'failed',
      message,
      retry: refused ? undefined : () => start(uid),
    });
  });
}

export async function watchSession(): Promise<void> {
  await openDatabase();
  await watchUid(start);
  addEventListener('online', retryLogin);
}

export async function giveName(name: string): Promise<void> {
  await callApi('POST', '/api/session', { name });
}

export async function logOut(): Promise<void> {
  // The rules would refuse this once signed out, and leave a ghost online.
  await presence?.leave();
  await withDeadline(keepPushFor(null), PUSH_OFF_MS).catch(console.warn);
  await signOutOfAuth();
}
