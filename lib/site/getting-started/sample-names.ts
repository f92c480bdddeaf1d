import { enrolmentId } from '@/lib/features/studies/enrolment';

// How the local site's sample content is known again.

/** The id of the event, the room, its message, the comment, the prayer request, the announcement, the library's text and each step of the enrolment, and the name of the form that saved the posts. */
export const SAMPLE = 'sample';

export const SAMPLE_TEXT = 'Sample text: Sayings of the Lamp';

/** Of the posts, and of the messages. */
export const SAMPLE_IDS = ['sample-0', 'sample-1', 'sample-2'];

export const SAMPLE_MEMBERS = [
  { uid: 'sample-member', name: 'Sample Member' },
  { uid: 'sample-student', name: 'Sample Student' },
] as const;

export const isSamplePerson = (uid: string): boolean =>
  SAMPLE_MEMBERS.some((member) => member.uid === uid);

/** The second member's enrolment. */
export const SAMPLE_STUDY = {
  id: enrolmentId('foundations', SAMPLE_MEMBERS[1].uid),
  program: 'foundations',
};

export const SAMPLE_COMMUNITY = {
  room: 'Sample room',
  /** The one that has the comment. */
  post: 'sample-0',
  announcement:
    'This is a sample. An announcement can also be emailed, and shown as a banner.',
  prayer:
    'This is a sample request. Please pray for all who are far from a parish.',
};
