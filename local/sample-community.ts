import { storeAnnouncement } from '../lib/features/announcements/storing';
import { messagePath } from '../lib/features/chat/paths';
import { entryOf, requirePost } from '../lib/features/comments/discussion';
import { placeOf } from '../lib/features/comments/keys';
import { comments, discussions } from '../lib/features/comments/records';
import { prayers } from '../lib/features/prayer/records';
import { newRequest } from '../lib/features/prayer/store';
import { makeRoom } from '../lib/features/rooms/server';
import { updateNodes } from '../lib/firebase/nodes';
import { NOBODY } from '../lib/platform/records/personal';
import {
  SAMPLE,
  SAMPLE_COMMUNITY,
  SAMPLE_MEMBERS,
} from '../lib/site/getting-started/sample-names';

// These are stored directly, so that a new site begins with no notices and no email.

const [, { uid, name }] = SAMPLE_MEMBERS;

async function addRoom(): Promise<void> {
  await makeRoom(SAMPLE, {
    name: SAMPLE_COMMUNITY.room,
    about: 'Administrators make rooms for a study group, a parish or a choir.',
    audience: 'member',
    people: [],
  });
  const now = Date.now();
  await updateNodes({
    [messagePath({ room: SAMPLE, id: SAMPLE })]: {
      text: 'This is a sample message. It is pinned, so the pin above always leads back to it.',
      sender: name,
      avatar: '',
      uid,
      timestamp: now,
      pinnedAt: now,
    },
    [`roomState/${uid}/${SAMPLE}/wrote`]: true,
  });
}

async function addComment(): Promise<void> {
  const post = await requirePost(SAMPLE_COMMUNITY.post);
  const at = Date.now();
  await discussions.merge(post.discussion, entryOf(post));
  await comments.create(SAMPLE, {
    ...placeOf(SAMPLE, at),
    post: post.id,
    discussion: post.discussion,
    uid,
    root: SAMPLE,
    answers: null,
    text: 'This is a sample comment. Its writer chose to show it publicly. Otherwise only members would see it.',
    public: true,
    edited: false,
    at,
  });
}

/** A room, a comment, an announcement and a prayer request. The sample members and posts must be there first. */
export async function addSampleCommunity(): Promise<void> {
  await addRoom();
  await addComment();
  await storeAnnouncement(
    {
      id: SAMPLE,
      to: 'members',
      by: NOBODY,
      title: 'Sample announcement',
      content: SAMPLE_COMMUNITY.announcement,
      markdown: true,
    },
    [],
  );
  await prayers.create(SAMPLE, {
    ...newRequest(SAMPLE),
    uid,
    to: 'members',
    standIn: false,
    named: true,
    aloud: true,
    text: SAMPLE_COMMUNITY.prayer,
  });
}
