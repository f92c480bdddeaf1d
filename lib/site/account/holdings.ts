import 'server-only';
import { PICTURE_FOLDERS } from '@/lib/features/pictures/picture';
import { COURSEWORK_FOLDER } from '@/lib/features/studies/enrolment';
import type { Identity } from '@/lib/firebase/accounts';
import type { CollectionName } from '@/lib/firebase/collections';
import type { Filter } from '@/lib/firebase/document-query';
import type { Child } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';

// Where one person's data lies. The download and the deletion both go by this, so neither can miss what the other finds.

const CHAT_PAGE = 2000;

export interface Owner {
  uid: string;
  /** Only an address that Auth has confirmed, or else empty. */
  email: string;
}

export function ownerOf({ uid, email, emailVerified }: Identity): Owner {
  return { uid, email: emailVerified ? email : '' };
}

export function foldersOf(uid: string): string[] {
  return [...Object.values(PICTURE_FOLDERS), COURSEWORK_FOLDER].map(
    (folder) => `${folder}/${uid}`,
  );
}

export function nodesOf(uid: string): string[] {
  const counters = ['uploads', 'posts', 'reports', 'downloads'].map(
    (name) => `rateLimits/${name}`,
  );
  return ['blogDrafts', 'chatState', 'onlineUsers', 'nudges', ...counters].map(
    (parent) => `${parent}/${uid}`,
  );
}

export function documentsOf({ uid, email }: Owner): [CollectionName, Filter][] {
  const byEmail: [CollectionName, Filter][] = email
    ? [['enquiries', ['email', '==', email.toLowerCase()]]]
    : [];
  return [
    ['handles', ['uid', '==', uid]],
    ['reports', ['reporter', '==', uid]],
    ['enrolments', ['student', '==', uid]],
    ...byEmail,
  ];
}

/** A page of a member's posts, after the one with this key. */
export function postsOf(uid: string, after?: string): Promise<Child[]> {
  const start = after
    ? { startAfter: { value: uid, key: after } }
    : { startAt: { value: uid } };
  return queryNodes('blogPosts', {
    orderBy: 'authorId',
    ...start,
    endAt: { value: uid },
    first: 20,
  });
}

interface ChatTraces {
  written: Child[];
  /** Others' messages, by key. */
  liked: string[];
  /** Where to go on from, until the whole chat has been read. */
  next?: string;
}

/** Likes are stored under the messages and have no index, so the whole chat is read, a page at a time. */
export async function chatTracesOf(
  uid: string,
  after?: string,
): Promise<ChatTraces> {
  const page = await queryNodes('messages', {
    orderBy: '.key',
    startAfter: after ? { value: after } : undefined,
    first: CHAT_PAGE,
  });
  const fields = ({
    value,
  }: Child): { uid?: unknown; likes?: Record<string, unknown> } =>
    Object(value);
  return {
    written: page.filter((child) => fields(child).uid === uid),
    liked: page
      .filter(
        (child) => fields(child).uid !== uid && fields(child).likes?.[uid],
      )
      .map(({ key }) => key),
    next: page[CHAT_PAGE - 1]?.key,
  };
}
