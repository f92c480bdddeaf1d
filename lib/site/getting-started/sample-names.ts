// How the local site's sample content is known again.

/** The id of the event, and the name of the form that saved the posts. */
export const SAMPLE = 'sample';

/** Of the posts, and of the messages. */
export const SAMPLE_IDS = ['sample-0', 'sample-1', 'sample-2'];

export const SAMPLE_MEMBERS = [
  { uid: 'sample-member', name: 'Sample Member' },
  { uid: 'sample-student', name: 'Sample Student' },
];
